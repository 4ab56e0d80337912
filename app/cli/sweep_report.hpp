#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <set>

#include "app/cli/progress.hpp"
#include "app/cli/report.hpp"
#include "core/engine/device.hpp"
#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"

namespace yeewave::cli {

/// What a sweep prints before, while and after it runs.
class SweepReport {
 public:
  struct Setting {
    /// Rank 0's.
    DeviceInfo device;
    std::size_t seats = 1;
    int ranks = 1;
    /// The cases that were done before this start.
    std::size_t resumed = 0;
  };

  SweepReport(const SweepPlan& sweep, Setting setting, bool as_json);

  void add(const CaseResult& result);
  void show_progress(double cases);
  void note_file(const std::filesystem::path& file, std::vector<std::string> warnings);
  void print(const std::filesystem::path& journal);

  std::size_t done() const { return done_; }

 private:
  void tell(const std::string& line, std::size_t& told);
  Json json(double wall_seconds) const;

  const SweepPlan& sweep_;
  Setting setting_;
  bool as_json_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<Progress> progress_;
  std::size_t done_;
  std::int64_t steps_ = 0;
  double seconds_ = 0;
  Json failures_ = Json::array();
  std::size_t failures_told_ = 0;
  std::set<std::string> warnings_seen_;
  std::size_t warnings_told_ = 0;
  std::vector<std::string> outputs_;
  std::vector<std::string> warnings_;
};

}  // namespace yeewave::cli
