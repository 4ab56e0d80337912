// make_plan() for each walker.
#pragma once

#include "backends/survey.hpp"

namespace yeewave {

Plan plan_for_gpu(const Survey& survey, const Traits& traits, const Tuning& tuning);
Plan plan_for_cpu(const Survey& survey, const Traits& traits, const Tuning& tuning);

/// Gives a tile's ports to its rows.
void add_row_ports(const Survey& survey, Tile& tile, Plan& plan);

}  // namespace yeewave
