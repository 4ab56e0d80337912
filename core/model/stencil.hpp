// From places in a scene to sites of the grid.
#pragma once

#include <vector>

#include "core/model/grid.hpp"
#include "core/scene/errors.hpp"

namespace yeewave {

struct Weighted {
  Site site;
  double weight = 0;
};

using Stencil = std::vector<Weighted>;

/// The bilinear weights that give a place's stored value at a point of the domain. Beyond a wall stands the
/// mirror image.
Stencil stencil_at(const Grid& grid, int place, Vec2 position);

struct Segment {
  Vec2 from;
  Vec2 to;

  double size() const { return length(to - from); }
  Vec2 along() const { return normalized(to - from); }
  Vec2 facing() const { return right_of(along()); }
};

/// The rising parts of the way from one point to another, 0 and 1 among them, at which a coordinate is whole.
std::vector<double> cuts_between(Vec2 from, Vec2 to);

/// The domain, and whether a point is in it. The edge counts, to kSnap of a cell.
Box domain_of(const Grid& grid);
bool holds(const Grid& grid, Vec2 position);

/// What lies in the domain of a segment or a box; of no length, or empty, if nothing does.
Segment clip(const Grid& grid, const Segment& segment);
Box clip(const Grid& grid, const Box& box);

/// The same, refusing a source or monitor of which nothing is left.
template <class Object>
Vec2 point_within(const Grid& grid, const Object& object, Vec2 position) {
  if (!holds(grid, position))
    refuse(object, "position", "lies outside the domain; move it in, or enlarge the domain");
  return clip(grid, Box{position, position}).low;
}

template <class Object>
Segment segment_within(const Grid& grid, const Object& object, const Segment& whole) {
  const Segment segment = clip(grid, whole);
  if (segment.size() < kSnap * grid.axes[0].cell) {
    refuse(object, "from", "has no length inside the domain; move its ends, or enlarge the domain");
  }
  return segment;
}

template <class Object>
Box box_within(const Grid& grid, const Object& object, const Box& whole) {
  const Box box = clip(grid, whole);
  if (box.empty()) refuse(object, "center", "lies outside the domain; move it in, or enlarge the domain");
  return box;
}

}  // namespace yeewave
