#include "backends/survey.hpp"

#include <algorithm>
#include <set>

namespace yeewave {

Survey::Survey(const Model& model, const std::vector<Site>& injections, const std::vector<Site>& taps)
    : model_(model), injections_(injections), taps_(taps), block_has_ports_(model.cells->blocks.size()) {
  for (const std::vector<Site>* sites : {&injections, &taps}) {
    for (const Site& site : *sites) {
      block_has_ports_[Index{site.row / kBlock} * model.cells->blocks_across + site.column / kBlock] = true;
    }
  }
}

std::vector<Survey::Piece> Survey::pieces(int axis, int from, int to) const {
  const int period = layout().period[axis];
  std::vector<Piece> result;
  while (from < to) {
    const int start = (from % period + period) % period;
    const int count = std::min(to - from, period - start);
    result.push_back({start, start + count, from - start});
    from += count;
  }
  return result;
}

Tile Survey::tile(std::array<int, 2> from, std::array<int, 2> to, std::array<int, 2> halo) const {
  Tile tile{};
  for (int a = 0; a < 2; ++a) {
    tile.own_from[a] = from[a];
    tile.own_to[a] = to[a];
    tile.origin[a] = periodic(a) ? from[a] - halo[a] : std::max(from[a] - halo[a], 0);
    tile.end[a] = periodic(a) ? to[a] + halo[a] : std::min(to[a] + halo[a], layout().extent[a]);
  }
  const Cells& cells = *model_.cells;
  const Block& first = cells.block(from[0] / kBlock, from[1] / kBlock);
  for (int c = 0; c < kCoefficients; ++c) tile.coefficient[c] = cells.value(first.page[c], 0);
  tile.pole_page = first.pole_page;
  const std::vector<Piece> columns = pieces(0, tile.origin[0], tile.end[0]);
  for (const Piece& y : pieces(1, tile.origin[1], tile.end[1])) {
    for (const Piece& x : columns) {
      for (int row = y.from / kBlock; row <= (y.to - 1) / kBlock; ++row) {
        for (int column = x.from / kBlock; column <= (x.to - 1) / kBlock; ++column) {
          const Block& block = cells.block(column, row);
          tile.features |= block.features;
          tile.poles = std::max(tile.poles, block.poles);
          if (block.page[kEdgeX] != first.page[kEdgeX] || block.page[kEdgeY] != first.page[kEdgeY])
            tile.features |= kVariedEdges;
          if (block.medium < 0 || block.medium != first.medium) tile.features |= kMixed;
          if (block_has_ports_[Index{row} * cells.blocks_across + column]) tile.features |= kPorts;
        }
      }
    }
  }
  return tile;
}

std::vector<std::vector<int>> Survey::neighbours(const std::vector<Tile>& tiles, int halo) const {
  constexpr int kSquare = 64;
  const int across = layout().extent[0] / kSquare + 1;
  const auto for_each_square = [&](const Piece& x, const Piece& y, auto visit) {
    for (int j = y.from / kSquare; j <= (y.to - 1) / kSquare; ++j) {
      for (int i = x.from / kSquare; i <= (x.to - 1) / kSquare; ++i) visit(j * across + i);
    }
  };
  const auto around = [&](const Tile& tile, int a, int by) {
    const int from = tile.own_from[a] - by;
    const int to = tile.own_to[a] + by;
    return periodic(a) ? pieces(a, from, to) : pieces(a, std::max(from, 0), std::min(to, nodes(a)));
  };
  std::vector<std::vector<int>> owners(Index{across} * (layout().extent[1] / kSquare + 1));
  for (int n = 0; n < std::ssize(tiles); ++n) {
    for_each_square(around(tiles[n], 0, 0)[0], around(tiles[n], 1, 0)[0],
                    [&](int at) { owners[at].push_back(n); });
  }
  std::vector<std::vector<int>> lists;
  for (const Tile& tile : tiles) {
    std::set<int> near;
    for (const Piece& y : around(tile, 1, halo)) {
      for (const Piece& x : around(tile, 0, halo)) {
        for_each_square(x, y, [&](int at) {
          for (const int n : owners[at]) {
            const Tile& t = tiles[n];
            if (t.own_from[0] < x.to && x.from < t.own_to[0] && t.own_from[1] < y.to && y.from < t.own_to[1])
              near.insert(n);
          }
        });
      }
    }
    lists.emplace_back(near.begin(), near.end());
  }
  return lists;
}

std::vector<Survey::Found> Survey::ports(Tile& tile) const {
  std::vector<Found> found;
  if ((tile.features & kPorts) == 0) return found;
  for (const bool is_tap : {false, true}) {
    const std::vector<Site>& sites = is_tap ? taps_ : injections_;
    const int* from = is_tap ? tile.own_from : tile.origin;
    const int* to = is_tap ? tile.own_to : tile.end;
    const std::vector<Piece> columns = pieces(0, from[0], to[0]);
    for (const Piece& y : pieces(1, from[1], to[1])) {
      for (const Piece& x : columns) {
        for (int row = y.from; row < y.to; ++row) {
          for (auto site = std::ranges::lower_bound(sites, Site{row, x.from});
               site != sites.end() && site->row == row && site->column < x.to; ++site) {
            found.push_back({site->column + x.shift - tile.origin[0], row + y.shift - tile.origin[1],
                             site->place + (is_tap ? kTap : 0), static_cast<int>(site - sites.begin())});
          }
        }
      }
    }
  }
  if (found.empty()) tile.features &= ~kPorts;
  return found;
}

}  // namespace yeewave
