// Results as tables with a row for each point. Each header has its units: "Ez (V/m)".
#pragma once

#include <filesystem>

#include "core/analysis/results.hpp"

namespace yeewave {

/// x, y, the three components, epsilon and pec; x runs fastest.
void write_csv(const std::filesystem::path& path, const Snapshot& snapshot);

/// A column for each dataset, or two for a complex one. A dataset repeats along the axes that it lacks.
void write_csv(const std::filesystem::path& path, const MonitorResult& monitor);

}  // namespace yeewave
