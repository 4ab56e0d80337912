#include "core/view/handles.hpp"

namespace yeewave {
namespace {

constexpr double kReachPixels = 8;
constexpr double kLeverPixels = 26;
/// More handles than this would hide the shape and leave nowhere to take hold of it.
constexpr std::size_t kMostCorners = 24;

/// Collects handles that point into an object.
struct Rigging {
  Snap snap;
  std::vector<Handle> list;

  void point(Vec2& member) {
    list.push_back({member, [&member, by = snap](Vec2 to) { member = by.inside(to); }});
  }

  /// A length that is `scale` times the handle's distance from `from`.
  void distance(double& member, Vec2 from, Vec2 along, double scale = 1) {
    list.push_back({from + member / scale * along,
                    [=, &member, by = snap](Vec2 to) { member = by.extent(scale * length(to - from)); }});
  }

  /// A lever that stands clear of an object of this radius, and reports its new angle.
  void lever(Vec2 pivot, double radius, double angle, const std::function<void(double)>& turn) {
    list.push_back({pivot + (radius + kLeverPixels * snap.pixel()) * direction(angle),
                    [=, by = snap](Vec2 to) { turn(by.angle(to - pivot)); }, pivot});
  }

  void lever(Vec2 pivot, double radius, double& angle) {
    lever(pivot, radius, angle, [&angle](double to) { angle = to; });
  }

  /// The corners and the middles of the sides. The opposite one stays where it is.
  void box(Vec2& center, Vec2& size, double angle = 0) {
    const Vec2 facing = direction(angle);
    for (const Vec2 side : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      const auto reach = [=](Vec2 of) { return rotated({side.x * of.x / 2, side.y * of.y / 2}, facing); };
      list.push_back({center + reach(size), [=, &center, &size, by = snap](Vec2 to) {
                        const Vec2 fixed = center - reach(size);
                        const Vec2 span = rotated(by.inside(to) - fixed, {facing.x, -facing.y});
                        for (const int axis : {0, 1}) {
                          if (side[axis] != 0) size[axis] = by.extent(std::max(side[axis] * span[axis], 0.0));
                        }
                        center = without_noise(fixed + reach(size), by.pixel());
                      }});
    }
  }

  void corners(std::vector<Vec2>& points, Vec2 middle) {
    double right = 0;
    for (Vec2& corner : points) {
      if (points.size() <= kMostCorners) point(corner);
      right = std::max(right, corner.x - middle.x);
    }
    lever(middle, right, 0, [=, &points](double angle) {
      for (Vec2& corner : points)
        corner = without_noise(middle + rotated(corner - middle, direction(angle)), length(corner - middle));
    });
  }

  /// The last copy along each step sets the spacing.
  void lattice(Repeat& repeat, Vec2 first) {
    for (const std::size_t axis : {0, 1}) {
      const auto gaps = static_cast<double>(repeat.count[axis] - 1);
      if (gaps == 0) continue;
      Vec2& step = repeat.step[axis];
      list.push_back({first + gaps * step,
                      [=, &step, by = snap](Vec2 to) { step = by.point(1 / gaps * (to - first)); }});
    }
  }

  void add(Shape& shape, Vec2 middle) {
    switch (shape.type) {
      case ShapeType::circle: distance(shape.radius, middle, {1, 0}); break;
      case ShapeType::ring:
        distance(shape.outer_radius, middle, {1, 0});
        distance(shape.inner_radius, middle, {0, 1});
        break;
      case ShapeType::rectangle:
      case ShapeType::ellipse:
        box(shape.center, shape.size, shape.angle);
        lever(middle, shape.size.x / 2, shape.angle);
        break;
      case ShapeType::polygon:
      case ShapeType::path: corners(shape.points, middle); break;
      case ShapeType::image: box(shape.center, shape.size); break;
    }
    lattice(shape.repeat, middle);
  }

  void add(Source& source, Vec2 middle) {
    switch (source.type) {
      case SourceType::point: lattice(source.repeat, middle); break;
      case SourceType::line:
      case SourceType::mode:
        point(source.from);
        point(source.to);
        break;
      case SourceType::beam:
        distance(source.waist, middle, left_of(direction(source.angle)));
        lever(middle, 0, source.angle);
        break;
      case SourceType::plane_wave:
        if (source.center && source.size) box(*source.center, *source.size);
        lever(middle, 0, source.angle);
        break;
    }
  }

  void add(Monitor& monitor) {
    if (monitor.center && monitor.size) box(*monitor.center, *monitor.size);
    if (!monitor.from || !monitor.to) return;
    point(*monitor.from);
    point(*monitor.to);
  }
};

}  // namespace

std::vector<Handle> handles(Scene& scene, ObjectRef object, const Snap& snap) {
  Rigging rigging{snap};
  const Vec2 middle = place_of(scene, object).value_or(scene.domain.box().center());
  if (object.kind == ObjectKind::shape) rigging.add(scene.shapes[object.index], middle);
  if (object.kind == ObjectKind::source) rigging.add(scene.sources[object.index], middle);
  if (object.kind == ObjectKind::monitor) rigging.add(scene.monitors[object.index]);
  return rigging.list;
}

std::optional<std::size_t> handle_at(Scene scene, ObjectRef object, const Snap& snap, Vec2 place) {
  const std::vector<Handle> all = handles(scene, object, snap);
  const auto away = [&](const Handle& handle) { return length(handle.place - place); };
  const auto nearest = std::ranges::min_element(all, {}, away);
  if (nearest == all.end() || away(*nearest) > kReachPixels * snap.pixel()) return {};
  return nearest - all.begin();
}

}  // namespace yeewave
