// Every cell's coefficients, in the blocks and pages of layout.h.
#pragma once

#include <vector>

#include "core/model/response.hpp"

namespace yeewave {

struct Cells {
  int blocks_across = 0;
  std::vector<Block> blocks;
  /// Page 0 is all zeros.
  std::vector<float> pages;
  int pole_state_pages = 0;

  const Block& block(int column, int row) const { return blocks[Index{row} * blocks_across + column]; }
  float value(int page, int cell) const { return pages[Index{page} * kPage + cell]; }
  float coefficient(int which, int column, int row) const;
  Response response(const Grid& grid, const Site& site) const;
};

Cells make_cells(const Artwork& artwork, const Media& media, const Grid& grid, const GridLines& lines,
                 bool smoothing);

}  // namespace yeewave
