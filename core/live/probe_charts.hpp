#pragma once

#include "core/live/news.hpp"

namespace yeewave {

/// The traces against time, and their amplitude spectra. None if there are no traces.
std::vector<Chart> probe_charts(const std::vector<ProbeCurve>& traces, const Scene& scene);

}  // namespace yeewave
