// A scene's shapes as polygons in node indices, and their division into blocks.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/model/grid.hpp"
#include "core/model/media.hpp"
#include "core/scene/outline.hpp"

namespace yeewave {

struct Layer {
  int medium = 0;
  std::shared_ptr<const Outline> outline;
  Box bounds;
};

/// Later layers cover earlier ones, and all cover the ground.
struct Artwork {
  int ground = 0;
  std::vector<Layer> layers;
};

/// What meets a closed side runs straight on beyond it, and what meets a periodic side wraps.
Artwork draw(const Scene& scene, const Media& media, const Grid& grid);

/// The blocks [from, to).
struct BlockRange {
  std::array<int, 2> from{};
  std::array<int, 2> to{};
};

/// Calls `visit`, from several threads, for ranges that cover the grid: each is either one block or has no
/// layers. Its artwork is right to one node beyond the range.
void for_each_region(const Artwork& artwork, const Grid& grid,
                     const std::function<void(const BlockRange&, const Artwork&)>& visit);

}  // namespace yeewave
