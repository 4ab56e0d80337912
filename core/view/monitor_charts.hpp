#pragma once

#include "core/analysis/results.hpp"
#include "core/view/chart.hpp"

namespace yeewave {

/// Ez or Hz, of a probe or a field monitor.
const Dataset& out_of_plane(const MonitorResult& monitor);

/// One chart for all flux monitors, so that R and T stand together, and one for each other monitor but
/// probes.
std::vector<Chart> monitor_charts(const Results& results);

}  // namespace yeewave
