#pragma once

#include "core/model/one_way.hpp"

namespace yeewave {

/// Where a plane wave enters and leaves the grid.
struct PlaneWave {
  /// Throws InputError for a box that cannot hold the wave.
  PlaneWave(const Source& source, const Ground& ground);

  Vec2 heading;
  /// The nodes with the total field, by axis: the first and the last.
  std::array<std::array<int, 2>, 2> nodes{};
  /// Whether it has one face, across the whole grid, rather than a box.
  bool is_sheet = false;
  /// The corner where the wave is w(t).
  Vec2 origin;
  std::vector<Face> faces;
  Medium medium;
};

}  // namespace yeewave
