#pragma once

#include "core/analysis/results.hpp"

namespace yeewave::cli {

/// A line or a short table for each monitor: enough to see whether the run gave what was wanted.
void print_headlines(const Results& results);

}  // namespace yeewave::cli
