#pragma once

#include <filesystem>
#include <fstream>

#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"

namespace yeewave {

/// The cases that are done, added to a file beside the output as each ends, so that they outlive the program.
/// The file is named for the sweep's fingerprint, so that no other sweep reads or replaces it.
class Journal {
 public:
  Journal(const std::filesystem::path& output, const SweepPlan& sweep);

  const std::filesystem::path& path() const { return path_; }
  /// The journals that other sweeps have left beside the same output.
  std::vector<std::filesystem::path> others() const;

  /// An entry for each case: `not_run`, unless the file has it. A damaged end is cut off the file.
  std::vector<CaseResult> recover() const;
  /// Throws std::runtime_error if the disk does not take it.
  void add(const CaseResult& result);
  void remove();

 private:
  std::filesystem::path path_;
  std::size_t cases_;
  std::ofstream stream_;
};

}  // namespace yeewave
