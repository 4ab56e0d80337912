#include "core/view/markers.hpp"

#include <algorithm>

#include "core/view/shape_outlines.hpp"

namespace yeewave {
namespace {

constexpr double kReachPixels = 11;
constexpr double kEdgePixels = 3;

std::vector<Vec2> corners(const Box& box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low};
}

Marker marker(const Source& source, std::size_t index, const Box& domain) {
  Marker result{{ObjectKind::source, index}, source.name};
  switch (source.type) {
    case SourceType::point:
      for (std::int64_t n = 0; n < source.repeat.copies(); ++n) {
        result.dots.push_back(source.position + source.repeat.offset(n));
      }
      break;
    case SourceType::beam: {
      const Vec2 half = source.waist * left_of(direction(source.angle));
      result.dots = {source.position};
      result.line = {source.position - half, source.position + half};
      result.facing = direction(source.angle);
      break;
    }
    case SourceType::line:
    case SourceType::mode:
      result.line = {source.from, source.to};
      result.facing = right_of(source.to - source.from);
      break;
    case SourceType::plane_wave: {
      const Box box =
          Box::around(source.center.value_or(domain.center()), source.size.value_or(domain.size()));
      result.line = corners(overlap(domain, box));
      result.facing = direction(source.angle);
      break;
    }
  }
  return result;
}

Marker marker(const Monitor& monitor, std::size_t index, const Box& domain) {
  Marker result{{ObjectKind::monitor, index}, monitor.name};
  if (monitor.type == MonitorType::probe || monitor.type == MonitorType::resonances) {
    result.dots = {monitor.position};
  } else if (monitor.from && monitor.to) {
    result.line = {*monitor.from, *monitor.to};
    result.facing = right_of(*monitor.to - *monitor.from);
  } else if (monitor.size) {
    result.line =
        corners(overlap(domain, Box::around(monitor.center.value_or(domain.center()), *monitor.size)));
  }
  return result;
}

double distance(const Marker& marker, Vec2 place) {
  double nearest = Box::kFar;
  for (const Vec2 dot : marker.dots) nearest = std::min(nearest, length(place - dot));
  for (std::size_t n = 1; n < marker.line.size(); ++n) {
    const Vec2 along = marker.line[n] - marker.line[n - 1];
    const Vec2 away = place - marker.line[n - 1];
    const double share = along == Vec2{} ? 0 : std::clamp(dot(away, along) / dot(along, along), 0.0, 1.0);
    nearest = std::min(nearest, length(away - share * along));
  }
  return nearest;
}

}  // namespace

std::vector<Marker> markers(const Scene& scene) {
  std::vector<Marker> result;
  const auto add = [&](const auto& objects) {
    for (std::size_t n = 0; n < objects.size(); ++n)
      result.push_back(marker(objects[n], n, scene.domain.box()));
  };
  add(scene.monitors);
  add(scene.sources);
  std::erase_if(result, [](const Marker& each) { return each.dots.empty() && each.line.empty(); });
  return result;
}

std::optional<ObjectRef> pick(const Scene& scene, const Viewport& viewport, Vec2 pixel) {
  std::optional<ObjectRef> picked;
  double nearest = kReachPixels / viewport.pixels_per_metre();
  for (const Marker& each : markers(scene)) {
    const double away = distance(each, viewport.to_place(pixel));
    if (away > nearest) continue;
    nearest = away;
    picked = each.object;
  }
  return picked;
}

std::optional<ObjectRef> pick_any(const Scene& scene, const Viewport& viewport, Vec2 pixel) {
  std::optional<ObjectRef> picked = pick(scene, viewport, pixel);
  if (picked || !viewport.frame().contains(pixel)) return picked;
  const double reach = kEdgePixels / viewport.pixels_per_metre();
  for (const ShapeOutline& shape : shape_outlines(scene, viewport)) {
    const Box near = bounds(shape.outline).grown({reach, reach});
    for (const Vec2 offset : shape.offsets) {
      const Vec2 place = viewport.to_place(pixel) - offset;
      if (!near.contains(place)) continue;
      const auto is_close = [&](const Contour& edge) { return distance({.line = edge}, place) < reach; };
      if (contains(shape.outline, place) || std::ranges::any_of(shape.outline, is_close))
        picked = {ObjectKind::shape, shape.index};
    }
  }
  return picked;
}

}  // namespace yeewave
