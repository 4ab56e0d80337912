#pragma once

#include "core/model/summary.hpp"
#include "core/view/chart.hpp"

namespace yeewave {

/// The profiles of the guided modes across each `mode` monitor, at the middle of its frequencies, and of the
/// one that each `mode` source launches.
std::vector<Chart> mode_charts(const Model& model);

}  // namespace yeewave
