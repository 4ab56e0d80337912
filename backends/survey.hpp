// What lies in and around a tile.
#pragma once

#include "backends/plan.hpp"

namespace yeewave {

class Survey {
 public:
  Survey(const Model& model, const std::vector<Site>& injections, const std::vector<Site>& taps);

  const Layout& layout() const { return model_.layout; }
  /// The lines along an axis that hold living nodes.
  int nodes(int axis) const { return model_.grid.axes[axis].nodes(); }
  bool periodic(int axis) const { return model_.grid.axes[axis].periodic(); }

  /// A tile that owns [from, to) and reads a halo round it, with the features of all that it reads. A closed
  /// side needs no halo.
  Tile tile(std::array<int, 2> from, std::array<int, 2> to, std::array<int, 2> halo) const;

  /// For each tile, those that own a cell within `halo` of its own cells.
  std::vector<std::vector<int>> neighbours(const std::vector<Tile>& tiles, int halo) const;

  /// A port at (x, y) from a tile's origin. Its kind is the place, plus kTap for a tap.
  struct Found {
    int x, y, kind, site;
  };
  /// A tile's injections, in every wrapped image, and the taps that it owns. If there are none, it loses
  /// kPorts.
  std::vector<Found> ports(Tile& tile) const;

 private:
  /// Lines [from, to) of the grid, which a tile sees `shift` further on.
  struct Piece {
    int from, to, shift;
  };
  std::vector<Piece> pieces(int axis, int from, int to) const;

  const Model& model_;
  const std::vector<Site>& injections_;
  const std::vector<Site>& taps_;
  std::vector<bool> block_has_ports_;
};

}  // namespace yeewave
