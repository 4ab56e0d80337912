// The points by which an object is resized and turned.
#pragma once

#include <functional>

#include "core/view/objects.hpp"
#include "core/view/snap.hpp"

namespace yeewave {

struct Handle {
  Vec2 place;
  /// Changes the scene that the handle came from, once, as a drag to this place does.
  std::function<void(Vec2)> drag;
  /// What it turns the object about, if it does.
  std::optional<Vec2> pivot;
};

/// Their number and order do not depend on the zoom.
std::vector<Handle> handles(Scene& scene, ObjectRef object, const Snap& snap);

/// The number of the handle nearest to a place, if any is within reach.
std::optional<std::size_t> handle_at(Scene scene, ObjectRef object, const Snap& snap, Vec2 place);

}  // namespace yeewave
