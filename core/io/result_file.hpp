// A run's results as HDF5. docs/results.md gives the layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/analysis/results.hpp"

namespace yeewave {

struct RunRecord {
  std::string scene_text;
  std::string device;
  double dt = 0;
  std::int64_t steps = 0;
  double time = 0;
  /// The run was stopped before its end.
  bool partial = false;
};

/// `/fields` is left out if `snapshot` is null. The file is replaced whole, or this throws.
void write_results(const std::filesystem::path& path, const RunRecord& record, const Results& results,
                   const Snapshot* snapshot);

}  // namespace yeewave
