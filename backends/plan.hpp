// Covering the grid with tiles.
#pragma once

#include <vector>

#include "backends/compute.hpp"
#include "core/model/model.hpp"

namespace yeewave {

/// Tiles that go in one launch.
struct Launch {
  int first = 0;
  int count = 0;
  int variants = 0;
};

struct Plan {
  /// The most steps to a pass, which is the width of the halo.
  int depth = 1;
  /// The most passes to a launch.
  int passes = 1;
  /// See Job.
  int ahead = 0;
  std::vector<Tile> tiles;
  std::vector<Launch> launches;
  std::vector<int> groups;
  std::vector<Port> ports;
  /// The fewest rows that enter the CPU walker's ring together; the ring; and its workers.
  int band = 1;
  int ring_planes = 0;
  int ring_width = 0;
  int workers = 0;
  Index worker_scratch = 0;
  /// In values, for all workers or tiles.
  Index scratch = 0;

  int ring_rows() const { return depth + band + 1; }
};

/// `injections` and `taps` are sorted.
Plan make_plan(const Model& model, const std::vector<Site>& injections, const std::vector<Site>& taps,
               const Traits& traits, const Tuning& tuning);

}  // namespace yeewave
