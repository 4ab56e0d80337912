// A scene's shapes as they are to be drawn.
#pragma once

#include <vector>

#include "core/scene/outline.hpp"
#include "core/view/viewport.hpp"

namespace yeewave {

enum class Filling { background, dielectric, metal };

struct ShapeOutline {
  Outline outline;
  Filling filling = Filling::dielectric;
  /// The offset of each copy that shows: those of its lattice, and their images across periodic sides.
  std::vector<Vec2> offsets;
  /// Its place in the scene's list.
  std::size_t index = 0;
};

/// The shapes that show in a viewport, in the scene's order, with curves that look smooth there. Throws
/// InputError for an image that cannot be read.
std::vector<ShapeOutline> shape_outlines(const Scene& scene, const Viewport& viewport);

}  // namespace yeewave
