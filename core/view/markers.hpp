// Where sources and monitors are marked in a figure, and which of them lies under the pointer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/view/objects.hpp"
#include "core/view/viewport.hpp"

namespace yeewave {

struct Marker {
  ObjectRef object;
  std::string name;
  /// A point, or each copy of one.
  std::vector<Vec2> dots;
  /// A segment, or a box whose last corner is its first.
  std::vector<Vec2> line;
  /// The way that it launches or counts, if it has one.
  std::optional<Vec2> facing;
};

/// Monitors, then sources, which are drawn over them. Objects that have no place are left out.
std::vector<Marker> markers(const Scene& scene);

/// The object whose marker is nearest to a pixel, if any is within reach.
std::optional<ObjectRef> pick(const Scene& scene, const Viewport& viewport, Vec2 pixel);

/// That, or else the uppermost shape at the pixel. Throws as outline() does.
std::optional<ObjectRef> pick_any(const Scene& scene, const Viewport& viewport, Vec2 pixel);

}  // namespace yeewave
