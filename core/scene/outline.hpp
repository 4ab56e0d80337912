// Shapes as polygons: the one geometry that the grid, the pictures and the editor all use.
#pragma once

#include <vector>

#include "core/scene/scene.hpp"

namespace yeewave {

/// A closed polygon; the last point joins the first.
using Contour = std::vector<Vec2>;
/// A point is inside where the contours' winding number is not zero.
using Outline = std::vector<Contour>;

/// How a polygon stands for a circle or an ellipse: with its area, or holding every point of it.
enum class Fit { area, enclose };

/// The first copy of a shape; `shape.repeat` places the others. Curves are followed to within `tolerance`
/// metres. Throws InputError for an image that cannot be read.
Outline outline(const Shape& shape, double tolerance, Fit fit = Fit::area);

Box bounds(const Outline& outline);
bool contains(const Outline& outline, Vec2 point);

}  // namespace yeewave
