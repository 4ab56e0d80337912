#include <algorithm>

#include "backends/planners.hpp"

namespace yeewave {
namespace {

constexpr int kDepth = 32;
constexpr int kBand = 2;       // so many of the widest rows fit a first-level cache
constexpr int kWidest = 1088;  // a ring of such rows stays in a core's second-level cache
constexpr int kTallest = 1088;

int divide_up(int a, int b) { return (a + b - 1) / b; }

struct Division {
  int depth = kDepth;
  std::array<int, 2> parts{1, 1};
  int workers = 1;
};

/// The time of a step, in cell updates. Halos are work done twice, and a pass has to move its cells, start
/// its rows and gather its workers.
double cost(const Survey& survey, const Division& d) {
  constexpr double kMove = 6;
  constexpr double kRowStart = 48;
  constexpr double kMeeting = 20000;
  const auto halo = [&](int a) { return survey.periodic(a) || d.parts[a] > 2 ? 2 : d.parts[a] - 1; };
  const double width =
      kBlock * (divide_up(survey.nodes(0), kBlock * d.parts[0]) + halo(0) * divide_up(d.depth, kBlock));
  const double height = divide_up(survey.nodes(1), d.parts[1]);
  const double tile = (width + kRowStart) * (height + halo(1) * d.depth / 2.0) * d.depth +
                      kMove * width * (height + halo(1) * d.depth);
  return (tile * divide_up(d.parts[0] * d.parts[1], d.workers) + (d.workers > 1 ? kMeeting : 0)) / d.depth;
}

Division best_division(const Survey& survey, int workers, const Tuning& tuning) {
  const std::array least{divide_up(survey.nodes(0), tuning.tile ? (*tuning.tile)[0] : kWidest),
                         divide_up(survey.nodes(1), tuning.tile ? (*tuning.tile)[1] : kTallest)};
  Division best{tuning.depth.value_or(kDepth), least, std::min(workers, least[0] * least[1])};
  if (tuning.tile) return best;
  for (const int depth : {kDepth, kDepth / 2, kDepth / 4, kDepth / 8}) {
    for (int across = least[0]; across < least[0] + workers; ++across) {
      for (int up = least[1]; up < least[1] + 2 * workers; ++up) {
        const Division d{tuning.depth.value_or(depth), {across, up}, std::min(workers, across * up)};
        if (cost(survey, d) < cost(survey, best)) best = d;
      }
    }
  }
  return best;
}

}  // namespace

Plan plan_for_cpu(const Survey& survey, const Traits& traits, const Tuning& tuning) {
  const Division division = best_division(survey, traits.workers, tuning);
  Plan plan{.depth = division.depth, .band = kBand, .workers = division.workers};
  // Rows are swept in whole vectors, so a tile's sides lie between blocks.
  const auto border = [&](int axis, int part) {
    const int unit = axis == 0 ? kBlock : 1;
    const int line =
        unit * static_cast<int>(Index{divide_up(survey.nodes(axis), unit)} * part / division.parts[axis]);
    return std::min(line, axis == 0 ? survey.layout().period[0] : survey.nodes(1));
  };
  int poles = 0;
  int width = 0;
  for (int j = 0; j < division.parts[1]; ++j) {
    for (int i = 0; i < division.parts[0]; ++i) {
      const std::array from{border(0, i), border(1, j)};
      const std::array to{border(0, i + 1), border(1, j + 1)};
      if (from[0] == to[0] || from[1] == to[1]) continue;
      // Where the period is no whole number of blocks, the halo makes up the last vector.
      const int halo = kBlock * divide_up(plan.depth, kBlock);
      Tile tile = survey.tile(from, to, {halo, plan.depth});
      if (const int rest = (tile.end[0] - tile.origin[0]) % kBlock; rest != 0) {
        tile = survey.tile(from, {to[0] + kBlock - rest, to[1]}, {halo, plan.depth});
        tile.own_to[0] = to[0];
      }
      add_row_ports(survey, tile, plan);
      poles = std::max(poles, tile.poles);
      width = std::max(width, tile.end[0] - tile.origin[0]);
      plan.tiles.push_back(tile);
    }
  }
  // The dearest tiles go first, so that the workers finish together.
  std::ranges::stable_sort(plan.tiles, [](const Tile& a, const Tile& b) {
    return std::pair(a.poles, a.features & ~kPorts) > std::pair(b.poles, b.features & ~kPorts);
  });
  plan.launches = {{0, static_cast<int>(plan.tiles.size())}};
  // Odd counts of planes and of blocks to a plane spread the ring over the cache's sets.
  plan.ring_planes = (kPolePlane + poles * kPolePlanes) | 1;
  plan.ring_width = kBlock * ((width / kBlock + 2) | 1);
  const Index stretches = stretches_in_row(plan.ring_width) * Index{sizeof(Stretch) / sizeof(float)};
  plan.worker_scratch =
      (plan.ring_rows() * (Index{plan.ring_planes} * plan.ring_width + stretches) / kPage + 1) * kPage;
  plan.scratch = plan.workers * plan.worker_scratch;
  return plan;
}

}  // namespace yeewave
