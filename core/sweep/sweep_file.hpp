// A sweep's results as HDF5. docs/sweeps.md gives the layout.
#pragma once

#include <filesystem>

#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"

namespace yeewave {

/// `cases` has an entry for each case, in order; `scene_text` gives the sweep's base. The file is replaced
/// whole, or this throws. Returns the warnings that it holds.
std::vector<std::string> write_sweep(const std::filesystem::path& path, const SweepPlan& sweep,
                                     const std::string& scene_text, std::vector<CaseResult> cases);

}  // namespace yeewave
