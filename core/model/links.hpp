// Lines and boxes as weighted edges, across which the grid conserves power exactly.
#pragma once

#include "core/model/one_way.hpp"

namespace yeewave {

/// The edge after node (column, row) along `axis`, before wrapping.
struct Link {
  int axis = 0;
  int column = 0;
  int row = 0;
  /// How much of the power along the edge counts.
  double weight = 0;
  /// Where along the edge the out-of-plane field is taken: 0 at its low end, 1 at its high end.
  double along = 0.5;

  std::array<int, 2> end(int which) const { return {column + which * (1 - axis), row + which * axis}; }
  Site edge(const Grid& grid) const { return grid.site(kEdgeX + axis, column, row); }
  Site node(const Grid& grid, int which) const { return grid.site(kNode, end(which)[0], end(which)[1]); }
  Vec2 position(const Grid& grid, int which) const {
    return grid.position_of(Vec2{1.0 * end(which)[0], 1.0 * end(which)[1]});
  }
};

using Links = std::vector<Link>;

/// Counts what crosses segments the way each faces. An edge's weight is the difference between the parts of
/// its two nodes' cells that lie ahead, so the links of a closed path miss nothing and count nothing twice.
Links links_across(const Grid& grid, const std::vector<Segment>& segments);

/// Counts what leaves a box.
Links links_round(const Grid& grid, const Box& box);

/// Counts what crosses a face into the total field.
Link link_of(const Grid& grid, const Face& face);

/// The time-averaged power along an edge, in W/m, is -power_scale Re(node conj(edge)) in stored values.
inline double power_scale(const Grid& grid) { return grid.energy_scale() / grid.dt; }

}  // namespace yeewave
