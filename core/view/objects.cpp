#include "core/view/objects.hpp"

#include <fmt/core.h>

#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// The members that move with an object.
template <class SceneType>
auto anchors(SceneType& scene, ObjectRef object) {
  std::vector<decltype(&scene.domain.size)> points;
  if (object.kind == ObjectKind::shape) {
    auto& shape = scene.shapes[object.index];
    for (auto& point : shape.points) points.push_back(&point);
    if (points.empty()) points = {&shape.center};
  } else if (object.kind == ObjectKind::source) {
    auto& source = scene.sources[object.index];
    if (source.type == SourceType::point || source.type == SourceType::beam) points = {&source.position};
    if (source.type == SourceType::line || source.type == SourceType::mode)
      points = {&source.from, &source.to};
    if (source.center) points = {&*source.center};
  } else if (object.kind == ObjectKind::monitor) {
    auto& monitor = scene.monitors[object.index];
    if (monitor.type == MonitorType::probe || monitor.type == MonitorType::resonances)
      points = {&monitor.position};
    if (monitor.from && monitor.to) points = {&*monitor.from, &*monitor.to};
    if (monitor.center) points = {&*monitor.center};
  }
  return points;
}

}  // namespace

Selection objects_of(const Scene& scene, ObjectKind kind) {
  Selection all;
  with_list(scene, kind, [&](const auto& list) {
    for (std::size_t n = 0; n < list.size(); ++n) all.push_back({kind, n});
  });
  return all;
}

std::optional<Vec2> place_of(const Scene& scene, ObjectRef object) {
  Box box;
  for (const Vec2* point : anchors(scene, object)) box.include(*point);
  return box.empty() ? std::nullopt : std::optional(box.center());
}

void shift_object(Scene& scene, ObjectRef object, Vec2 offset) {
  if (offset == Vec2{}) return;
  for (Vec2* point : anchors(scene, object)) *point = without_noise(*point + offset, length(offset));
}

double to_digits(double value, int digits) {
  return parse_quantity(fmt::format("{:.{}g}", value, digits), Unit::none);
}

Vec2 without_noise(Vec2 point, double scale) {
  const auto clean = [&](double value) { return std::abs(value) <= 1e-9 * scale ? 0 : to_digits(value, 10); };
  return {clean(point.x), clean(point.y)};
}

}  // namespace yeewave
