// The parts of a scene that can be selected, and where they are.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/scene.hpp"

namespace yeewave {

enum class ObjectKind { source, monitor, shape, material, domain, run };

/// An entry of one of a scene's lists, or one of its two tables.
struct ObjectRef {
  ObjectKind kind = ObjectKind::source;
  std::size_t index = 0;

  bool operator==(const ObjectRef&) const = default;
};

using Selection = std::vector<ObjectRef>;

/// Calls `function` with the list that holds this kind, if one does.
template <class SceneType, class Function>
void with_list(SceneType& scene, ObjectKind kind, Function function) {
  if (kind == ObjectKind::source) function(scene.sources);
  if (kind == ObjectKind::monitor) function(scene.monitors);
  if (kind == ObjectKind::shape) function(scene.shapes);
  if (kind == ObjectKind::material) function(scene.materials);
}

template <class SceneType, class Function>
void with_object(SceneType& scene, ObjectRef object, Function function) {
  if (object.kind == ObjectKind::domain) function(scene.domain);
  if (object.kind == ObjectKind::run) function(scene.run);
  with_list(scene, object.kind, [&](auto& list) { function(list.at(object.index)); });
}

/// Every object of one of the listed kinds.
Selection objects_of(const Scene& scene, ObjectKind kind);

/// Its position, or the middle of its points. None if it has no place.
std::optional<Vec2> place_of(const Scene& scene, ObjectRef object);
void shift_object(Scene& scene, ObjectRef object, Vec2 offset);

/// By way of decimal text, so that the value is saved as short as it looks.
double to_digits(double value, int digits);
/// Without the noise of arithmetic on numbers of about the size `scale`.
Vec2 without_noise(Vec2 point, double scale);

}  // namespace yeewave
