#pragma once

#include <chrono>
#include <filesystem>

#include "app/cli/commands.hpp"
#include "core/engine/run.hpp"

namespace yeewave::cli {

/// Writes a run's checkpoint at intervals, if the options ask for one. A write that fails is reported and
/// does not end the run, whose results may still be saved.
class Checkpoints {
 public:
  Checkpoints(const Options& options, Simulation& simulation, Finisher& finisher);

  void save_if_due();
  /// False if the write failed.
  bool save();

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  std::filesystem::path path_;
  Seconds interval_;
  Simulation& simulation_;
  Finisher& finisher_;
  Clock::time_point last_ = Clock::now();
  Seconds cost_{};
};

}  // namespace yeewave::cli
