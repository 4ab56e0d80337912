#include "core/model/cells.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace yeewave {
namespace {

using Page = std::array<float, kPage>;

int cell_in_page(int column, int row) { return row % kBlock * kBlock + column % kBlock; }

/// A block's values, before its pages are shared out.
struct Draft {
  std::array<Page, kCoefficients> coefficients{};
  std::vector<Page> poles;

  void set(int place, int cell, const Response& response) {
    coefficients[place][cell] = static_cast<float>(response.coefficient);
    const int which = place == kEdgeY ? 1 : 0;
    if (response.loss != 0) coefficients[kLoss + which][cell] = static_cast<float>(response.loss);
    const std::size_t terms = place == kNode ? 1 : 2;
    if (const std::size_t pages = response.poles.size() * terms * kPoleCoefficients; pages > poles.size()) {
      poles.resize(pages);
    }
    for (std::size_t n = 0; n < response.poles.size(); ++n) {
      for (int c = 0; c < kPoleCoefficients; ++c) {
        poles[(n * terms + which) * kPoleCoefficients + c][cell] = static_cast<float>(response.poles[n][c]);
      }
    }
  }
};

bool is_constant(const Page& page) { return std::equal(page.begin() + 1, page.end(), page.begin()); }

class CellMaker {
 public:
  CellMaker(const Media& media, const Grid& grid, bool smoothing)
      : materials_(media.materials),
        grid_(grid),
        mixer_(grid, materials_),
        smoothing_(smoothing),
        uniform_(materials_.size()) {
    cells_.blocks_across = grid.axes[0].extent() / kBlock;
    cells_.blocks.resize(Index{cells_.blocks_across} * (grid.axes[1].extent() / kBlock));
    add_page({});
    constants_[0] = 0;
    for (int medium = 0; medium < std::ssize(materials_); ++medium) {
      auto& responses = pure_.emplace_back();
      const std::array whole{Part{medium, 1}};
      for (int place = kNode; place <= kEdgeY; ++place) responses[place] = mixer_.response(place, whole, {});
      edges_vary_ = edges_vary_ || grid.electric_edges() || materials_[medium].mu != 1;
    }
  }

  void fill(const BlockRange& range, const Artwork& artwork) {
    const std::optional<Block> uniform =
        artwork.layers.empty() ? std::optional(uniform_block(artwork.ground)) : std::nullopt;
    for (int row = range.from[1]; row < range.to[1]; ++row) {
      for (int column = range.from[0]; column < range.to[0]; ++column) {
        const bool is_damped = uniform && uniform->poles > 0 && meets_damping({column, row});
        at(column, row) = uniform && !is_damped ? *uniform : stored(mixed_draft(artwork, {column, row}));
      }
    }
  }

  Cells finish(const GridLines& lines) {
    const int across = cells_.blocks_across;
    for (int row = 0; row < grid_.axes[1].extent() / kBlock; ++row) {
      for (int column = 0; column < across; ++column) {
        Block& block = at(column, row);
        if (lines.strips[column] >= 0) block.features |= kAbsorbsX;
        if (lines.strips[across + row] >= 0) block.features |= kAbsorbsY;
        block.pole_state = cells_.pole_state_pages;
        cells_.pole_state_pages += block.poles * kPoleStates;
        if (block.page[kCoupling] != 0) spread_coupling(column, row);
      }
    }
    return std::move(cells_);
  }

 private:
  Block& at(int column, int row) { return cells_.blocks[Index{row} * cells_.blocks_across + column]; }

  /// A node's coupling also acts on the edges to its left and below it, which may be in other blocks.
  void spread_coupling(int column, int row) {
    const int page = at(column, row).page[kCoupling];
    for (int n = 0; n < kBlock; ++n) {
      if (cells_.value(page, n * kBlock) != 0)
        at(grid_.axes[0].wrapped(column * kBlock - 1) / kBlock, row).features |= kVariedEdges;
      if (cells_.value(page, n) != 0)
        at(column, grid_.axes[1].wrapped(row * kBlock - 1) / kBlock).features |= kVariedEdges;
    }
  }

  int add_page(const Page& page) {
    cells_.pages.append_range(page);
    return static_cast<int>(cells_.pages.size() / kPage) - 1;
  }

  Block stored(const Draft& draft) {
    std::array<bool, kCoefficients> constant{};
    for (int c = 0; c < kCoefficients; ++c) constant[c] = is_constant(draft.coefficients[c]);
    const std::scoped_lock lock(mutex_);
    Block block{.medium = -1};
    for (int c = 0; c < kCoefficients; ++c) {
      const Page& page = draft.coefficients[c];
      if (constant[c] && !constants_.contains(page[0])) constants_[page[0]] = add_page(page);
      block.page[c] = constant[c] ? constants_[page[0]] : add_page(page);
    }
    block.poles = static_cast<int>(draft.poles.size()) / kPoleCoefficients;
    block.pole_page = static_cast<int>(cells_.pages.size() / kPage);
    for (const Page& page : draft.poles) add_page(page);
    if (block.page[kLoss] != 0 || block.page[kLoss + 1] != 0) block.features |= kLossy;
    if (!constant[kEdgeX] || !constant[kEdgeY] || block.page[kCoupling] != 0) block.features |= kVariedEdges;
    if (block.poles > 0) block.features |= kDispersive;
    return block;
  }

  Block uniform_block(int medium) {
    const std::scoped_lock lock(mutex_);
    if (!uniform_[medium]) {
      Draft draft;
      for (int place = kNode; place <= kEdgeY; ++place) {
        if (materials_[medium].pec && (place == kNode || grid_.electric_edges())) continue;
        for (int cell = 0; cell < kPage; ++cell) draft.set(place, cell, pure_[medium][place]);
      }
      uniform_[medium] = stored(draft);
      uniform_[medium]->medium = medium;
    }
    return *uniform_[medium];
  }

  /// With the electric field in plane, a metal film or slot carries backward waves, which an absorber would
  /// amplify. So there, in media with poles, the component parallel to its face is damped.
  double damping(int axis, double index) const {
    const Axis& a = grid_.axes[axis];
    const double depth = std::max(a.first() - index, index - a.last()) - 0.5;
    if (!grid_.electric_edges() || a.periodic() || depth <= 0) return 0;
    // A sixth of this is too little to hold a half-space; this much echoes 3.5e-3.
    return 24 * std::pow(std::min(depth / a.absorber, 1.0), 2);
  }

  bool meets_damping(std::array<int, 2> block) const {
    const auto meets = [&](int a) {
      return damping(a, block[a] * kBlock) + damping(a, (block[a] + 1) * kBlock) > 0;
    };
    return meets(0) || meets(1);
  }

  /// The answer lives until the next call with the same `mixed`.
  const Response& response_at(const Coverage& coverage, std::array<int, 2> block, int place, int i, int j,
                              std::vector<Part>& parts, Response& mixed) const {
    const int axis = place - kEdgeX;
    const bool is_metal = place != kNode ? grid_.electric_edges() && coverage.link_touches_metal(axis, i, j)
                          : grid_.electric_edges() ? coverage.in_metal(i, j)
                                                   : coverage.stands_for_metal(i, j);
    if (is_metal) return mixed = {};
    if (place != kNode && !edges_vary_) return pure_[0][place];
    coverage.parts(place, i, j, parts);
    const double extra = place == kNode ? 0 : damping(axis, block[axis] * kBlock + (axis == 0 ? i : j) + 0.5);
    if (parts.size() == 1 && extra == 0) return pure_[parts[0].medium][place];
    return mixed = mixer_.response(place, parts, coverage.slant(place, i, j), extra);
  }

  bool is_interior(int column, int row) const {
    const auto within = [](const Axis& a, int n) {
      return a.periodic() ? n < a.cells : n > a.first() && n < a.last();
    };
    return within(grid_.axes[0], column) && within(grid_.axes[1], row);
  }

  Draft mixed_draft(const Artwork& artwork, std::array<int, 2> block) const {
    const Coverage coverage(artwork, materials_, block, smoothing_);
    Draft draft;
    std::vector<Part> parts;
    Response mixed;
    for (int place = kNode; place <= kEdgeY; ++place) {
      if (place != kNode && !edges_vary_) {
        draft.coefficients[place].fill(static_cast<float>(pure_[0][place].coefficient));
        continue;
      }
      for (int cell = 0; cell < kPage; ++cell) {
        draft.set(place, cell,
                  response_at(coverage, block, place, cell % kBlock, cell / kBlock, parts, mixed));
      }
    }
    for (int cell = 0; grid_.electric_edges() && cell < kPage; ++cell) {
      const int i = cell % kBlock;
      const int j = cell / kBlock;
      const Slant slant = coverage.slant(kNode, i, j);
      if (std::abs(slant.xy) < 1e-9 || !is_interior(block[0] * kBlock + i, block[1] * kBlock + j)) continue;
      // Beside loss or poles the term could feed energy in, so there it is left out.
      const auto edge = [&](int place, int column, int row) {
        const Response& response = response_at(coverage, block, place, column, row, parts, mixed);
        return response.is_lossless_dielectric() ? response.coefficient : 0;
      };
      const std::array edges{edge(kEdgeX, i - 1, j), edge(kEdgeX, i, j), edge(kEdgeY, i, j - 1),
                             edge(kEdgeY, i, j)};
      if (std::ranges::contains(edges, 0)) continue;
      coverage.parts(kNode, i, j, parts);
      draft.coefficients[kCoupling][cell] = static_cast<float>(mixer_.coupling(parts, slant, edges));
    }
    return draft;
  }

  const std::vector<Material>& materials_;
  const Grid& grid_;
  Mixer mixer_;
  bool smoothing_;
  bool edges_vary_ = false;
  std::vector<std::array<Response, 3>> pure_;
  std::recursive_mutex mutex_;  // guards the rest
  std::vector<std::optional<Block>> uniform_;
  std::unordered_map<float, int> constants_;
  Cells cells_;
};

}  // namespace

float Cells::coefficient(int which, int column, int row) const {
  return value(block(column / kBlock, row / kBlock).page[which], cell_in_page(column, row));
}

Response Cells::response(const Grid& grid, const Site& site) const {
  Response result{coefficient(site.place, site.column, site.row)};
  if ((site.place != kNode) != grid.electric_edges()) return result;
  const int which = site.place == kEdgeY ? 1 : 0;
  result.loss = coefficient(kLoss + which, site.column, site.row);
  const Block& b = block(site.column / kBlock, site.row / kBlock);
  for (int term = which; term < b.poles; term += site.place == kNode ? 1 : 2) {
    std::array<double, kPoleCoefficients> pole{};
    for (int c = 0; c < kPoleCoefficients; ++c) {
      pole[c] = value(b.pole_page + term * kPoleCoefficients + c, cell_in_page(site.column, site.row));
    }
    if (pole[kPoleStrength] != 0) result.poles.push_back(pole);
  }
  return result;
}

Cells make_cells(const Artwork& artwork, const Media& media, const Grid& grid, const GridLines& lines,
                 bool smoothing) {
  CellMaker maker(media, grid, smoothing);
  for_each_region(artwork, grid,
                  [&](const BlockRange& range, const Artwork& part) { maker.fill(range, part); });
  return maker.finish(lines);
}

}  // namespace yeewave
