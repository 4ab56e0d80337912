#include <algorithm>

#include "backends/planners.hpp"

namespace yeewave {
namespace {

constexpr int kLargeDepth = 12;
constexpr int kAlignment = 4;  // large tiles move four values at a time
/// With more waves of tiles to a pass, its last one wastes less than waiting for neighbours would.
constexpr int kMostChainedWaves = 12;
constexpr int kWavesToALaunch = 240;  // short enough for a GPU that also drives a screen

using Interval = std::array<int, 2>;

class GpuPlanner {
 public:
  GpuPlanner(const Survey& survey, const Traits& traits) : survey_(survey), traits_(traits) {}

  int span(int features, int axis) const {
    return patch_span(features, axis) * (axis == 0 ? kThreadColumns : traits_.thread_rows);
  }
  /// The deepest pass that leaves a small tile a good part of its cells.
  int deepest() const { return std::max(span(0, 1) * 3 / 8 / kSmallHeight, 1) * kSmallHeight; }

  /// The time of a step in microseconds, as on an H200. A tile moves its cells and takes its steps, and no
  /// pass is shorter than a corner's. Unless passes are chained, each also costs a launch, and ends with a
  /// wave of tiles that leaves part of the device idle.
  double cost(int depth, double small_tiles, double large_tiles) const {
    constexpr double kLaunch = 2;
    const double small = 5 + 0.3 * depth;
    const double large = 8.8 + 0.32 * depth;
    const double longest = std::max(3.4 + 0.7 * depth, large_tiles > 0 ? large : small);
    const double waves = (small_tiles * small + large_tiles * large) / traits_.workers / longest;
    if (traits_.chains_passes) return std::max(waves, 1.0) * longest / depth;
    return (kLaunch + (large_tiles > 0 ? std::max(waves + 0.25, 1.0) : std::ceil(waves)) * longest) / depth;
  }

  double cost_of_small(int depth) const {
    const auto count = [&](int a) {
      return static_cast<double>(cover(a, {0, survey_.nodes(a)}, depth).size());
    };
    return cost(depth, count(0) * count(1), 0);
  }

  std::vector<Tile> small_tiles(int depth) const {
    std::vector<Tile> tiles;
    for (const Interval& y : cover(1, {0, survey_.nodes(1)}, depth)) {
      for (const Interval& x : cover(0, {0, survey_.nodes(0)}, depth))
        tiles.push_back(small_tile(x, y, depth));
    }
    return tiles;
  }

  /// Bands as high as a large tile, filled with large tiles where they may go and with small ones elsewhere.
  std::vector<Tile> mixed_tiles(int depth) const {
    const int rows = survey_.nodes(1);
    const int columns = survey_.nodes(0);
    const int bottom = reach(1, 0, rows, depth);
    const int top = std::max(bottom, halo(1, rows - bottom));
    std::vector<Interval> bands{{0, bottom}};
    for (int y = bottom; y < std::min(top, rows); y = bands.back()[1])
      bands.push_back({y, std::min({y + span(kLarge, 1) - 2 * depth, top, rows})});
    if (top < rows) bands.push_back({top, rows});

    std::vector<Tile> tiles;
    for (const Interval& band : bands) {
      const std::vector<Interval> small_rows = cover(1, band, depth);
      for (int x = 0; x < columns; x = tiles.back().own_to[0]) {
        int end = reach(0, x, columns, depth);
        if (end < columns) end -= end % kAlignment;
        // A large tile must do the work of two small ones to be worth its time.
        const int least = small_rows.size() > 1 ? 0 : 2 * (end - x);
        if (const std::optional<Tile> large = large_tile(x, least, band, depth)) {
          tiles.push_back(*large);
          continue;
        }
        for (const Interval& y : small_rows) tiles.push_back(small_tile({x, end}, y, depth));
      }
    }
    return tiles;
  }

  Plan finish(std::vector<Tile> tiles, int depth, const Tuning& tuning) const {
    const bool mixes_variants = tuning.mixes_variants.value_or(traits_.mixes_variants);
    const int waves = static_cast<int>(tiles.size()) / traits_.workers + 1;
    const bool chains = traits_.chains_passes && mixes_variants && waves <= kMostChainedWaves;
    Plan plan{.depth = depth,
              .passes = tuning.passes.value_or(chains ? kWavesToALaunch / waves : 1),
              .ahead = tuning.ahead.value_or(traits_.workers),
              .tiles = std::move(tiles)};
    const int threads = kThreadColumns * traits_.thread_rows;
    // Chained tiles share a launch, so where variants cannot, one must serve them all.
    int shared_features = 0;
    for (Tile& tile : plan.tiles) {
      add_ports(tile, threads, plan.groups);
      if (plan.passes > 1 && !mixes_variants) shared_features |= tile.features;
      tile.scratch = plan.scratch;
      plan.scratch += Index{tile.poles} * kPoleStates * kSmallWidth * kSmallHeight * threads;
    }
    for (Tile& tile : plan.tiles) tile.variant = *variant_for(tile.features | shared_features);
    // The dearest tiles go first, and the cheapest fill in at the end. Large ones keep their order, for the
    // cache.
    const auto rank = [&](const Tile& t) {
      const int large = mixes_variants ? 0 : t.variant;
      return (t.features & kLarge) != 0 ? std::pair(2 * kNodePoleVariant - 1, large)
                                        : std::pair(2 * t.variant, t.poles);
    };
    std::ranges::stable_sort(plan.tiles, [&](const Tile& a, const Tile& b) { return rank(a) > rank(b); });
    if (plan.passes > 1) add_neighbours(plan);
    for (int n = 0; n < std::ssize(plan.tiles); ++n) {
      const int variant = 1 << plan.tiles[n].variant;
      if (n == 0 || (!mixes_variants && plan.launches.back().variants != variant))
        plan.launches.push_back({n});
      ++plan.launches.back().count;
      plan.launches.back().variants |= variant;
    }
    return plan;
  }

 private:
  void add_neighbours(Plan& plan) const {
    const std::vector<std::vector<int>> lists = survey_.neighbours(plan.tiles, halo(1, plan.depth));
    for (std::size_t n = 0; n < lists.size(); ++n) {
      plan.tiles[n].neighbours[0] = static_cast<int>(plan.groups.size());
      plan.groups.insert(plan.groups.end(), lists[n].begin(), lists[n].end());
      plan.tiles[n].neighbours[1] = static_cast<int>(plan.groups.size());
    }
  }

  void add_ports(Tile& tile, int threads, std::vector<int>& groups) const {
    constexpr int kCells = kSmallWidth * kSmallHeight;
    const std::vector<Survey::Found> found = survey_.ports(tile);
    if (found.empty()) return;
    tile.groups = static_cast<int>(groups.size());
    groups.resize(groups.size() + Index{2} * threads);
    for (const Survey::Found& port : found) {
      const int entry = tile.groups + 2 * (port.y / kSmallHeight * kThreadColumns + port.x / kSmallWidth);
      if (groups[entry] == 0) {
        groups[entry + 1] = static_cast<int>(groups.size());
        groups.resize(groups.size() + Index{kPortKinds} * kCells, -1);
      }
      groups[entry] |= 1 << port.kind;
      groups[groups[entry + 1] + port.kind * kCells + port.y % kSmallHeight * kSmallWidth +
             port.x % kSmallWidth] = port.site;
    }
  }

  /// Small tiles are made of whole patches, halo included.
  static int halo(int axis, int depth) {
    return (depth + patch_span(0, axis) - 1) / patch_span(0, axis) * patch_span(0, axis);
  }

  /// The end of the most that a small tile can own from `from` on, up to `limit`.
  int reach(int axis, int from, int limit, int depth) const {
    const int rim = halo(axis, depth);
    if (survey_.periodic(axis)) return std::min(from + span(0, axis) - 2 * rim, limit);
    const int end = std::max(from - rim, 0) + span(0, axis);
    return std::min(end >= survey_.nodes(axis) ? end : end - rim, limit);
  }

  std::vector<Interval> cover(int axis, Interval range, int depth) const {
    std::vector<Interval> intervals;
    for (int from = range[0]; from < range[1]; from = intervals.back()[1])
      intervals.push_back({from, reach(axis, from, range[1], depth)});
    return intervals;
  }

  Tile small_tile(Interval x, Interval y, int depth) const {
    Tile tile = survey_.tile({x[0], y[0]}, {x[1], y[1]}, {halo(0, depth), halo(1, depth)});
    for (int a = 0; a < 2; ++a) {
      tile.end[a] = std::min(tile.end[a], tile.origin[a] + span(0, a));
      const int period = survey_.layout().period[a];
      if ((tile.origin[a] < 0 || tile.origin[a] + span(0, a) > period) && period % patch_span(0, a) != 0)
        tile.features |= kWrapped;
    }
    return tile;
  }

  /// The widest large tile from `x` on that owns more than `least` columns.
  std::optional<Tile> large_tile(int x, int least, Interval band, int depth) const {
    for (int width = span(kLarge, 0) - 2 * depth; width > std::max(least, span(0, 0) / 2);
         width -= 2 * kAlignment) {
      if (x + width + depth > survey_.nodes(0)) continue;
      if (x < depth || band[0] < depth) break;
      Tile tile = survey_.tile({x, band[0]}, {x + width, band[1]}, {depth, depth});
      tile.features |= kLarge;
      if (!variant_for(tile.features)) continue;
      // What it reads beyond its halo does not matter, but must lie in the grid.
      for (int a = 0; a < 2; ++a) {
        const int last = (survey_.layout().period[a] - span(kLarge, a)) / kAlignment * kAlignment;
        tile.origin[a] = std::min(tile.origin[a], last);
        if (last < 0 || tile.origin[a] + span(kLarge, a) < tile.end[a]) return std::nullopt;
      }
      return tile;
    }
    return std::nullopt;
  }

  /// Every small tile has one.
  std::optional<int> variant_for(int features) const {
    const bool in_plane =
        survey_.layout().electric_edges != 0 && (features & (kLossy | kVariedEdges | kDispersive)) != 0;
    const int needed = features | (in_plane ? kElectricEdges : 0);
    const int exact = kLarge | ((features & (kLossy | kDispersive)) != 0 ? kElectricEdges : 0);
    for (int variant = 0; variant < kVariants; ++variant) {
      const int offered = variant_features(variant);
      if ((needed & ~offered) == 0 && ((needed ^ offered) & exact) == 0) return variant;
    }
    return std::nullopt;
  }

  const Survey& survey_;
  const Traits& traits_;
};

}  // namespace

Plan plan_for_gpu(const Survey& survey, const Traits& traits, const Tuning& tuning) {
  const GpuPlanner planner(survey, traits);
  int depth = std::min(tuning.depth.value_or(1), planner.deepest());
  for (int d = 2; !tuning.depth && d <= planner.deepest(); ++d) {
    if (planner.cost_of_small(d) < planner.cost_of_small(depth)) depth = d;
  }
  const int large_depth =
      std::min(tuning.depth.value_or(std::min(kLargeDepth, planner.span(0, 1) / 4)), planner.deepest()) /
      kAlignment * kAlignment;
  if (large_depth > 0 && tuning.large_tiles.value_or(true)) {
    std::vector<Tile> tiles = planner.mixed_tiles(large_depth);
    const auto large = static_cast<double>(
        std::ranges::count_if(tiles, [](const Tile& t) { return (t.features & kLarge) != 0; }));
    if (tuning.large_tiles || planner.cost(large_depth, static_cast<double>(tiles.size()) - large, large) <
                                  planner.cost_of_small(depth)) {
      return planner.finish(std::move(tiles), large_depth, tuning);
    }
  }
  return planner.finish(planner.small_tiles(depth), depth, tuning);
}

}  // namespace yeewave
