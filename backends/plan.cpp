#include <algorithm>

#include "backends/planners.hpp"

namespace yeewave {

void add_row_ports(const Survey& survey, Tile& tile, Plan& plan) {
  std::vector<Survey::Found> found = survey.ports(tile);
  if (found.empty()) return;
  const auto order = [](const Survey::Found& f) {
    return std::pair(2 * f.y + f.kind / kTap, 4 * f.x + f.kind % kTap);
  };
  std::ranges::sort(found, [&](const auto& a, const auto& b) { return order(a) < order(b); });
  tile.groups = static_cast<int>(plan.groups.size());
  auto next = found.begin();
  for (int range = 0; range <= 2 * (tile.end[1] - tile.origin[1]); ++range) {
    plan.groups.push_back(static_cast<int>(plan.ports.size()));
    for (; next != found.end() && order(*next).first == range; ++next)
      plan.ports.push_back({order(*next).second, next->site});
  }
}

Plan make_plan(const Model& model, const std::vector<Site>& injections, const std::vector<Site>& taps,
               const Traits& traits, const Tuning& tuning) {
  const Survey survey(model, injections, taps);
  if (traits.walker == Walker::gpu) return plan_for_gpu(survey, traits, tuning);
  if (traits.walker == Walker::cpu) return plan_for_cpu(survey, traits, tuning);
  // The reference takes the whole grid, a step at a time.
  Plan plan{.tiles = {survey.tile({0, 0}, {survey.nodes(0), survey.nodes(1)}, {0, 0})}, .launches = {{0, 1}}};
  add_row_ports(survey, plan.tiles[0], plan);
  return plan;
}

}  // namespace yeewave
