#pragma once

#include <mutex>
#include <thread>

#include "core/live/device_source.hpp"
#include "core/live/sweep_charts.hpp"
#include "core/sweep/plan.hpp"

namespace yeewave {

/// A sweep on a thread of its own. Only destroying it waits, and that cancels it first.
class LiveSweep {
 public:
  struct Progress {
    /// Null until the keys and the values have been accepted.
    std::shared_ptr<const SweepPlan> plan;
    /// From 0 to 1.
    double share = 0;
    bool has_ended = false;
    /// Why the whole sweep could not start or go on.
    std::string failure;
  };

  /// The variations are as completed() takes them.
  LiveSweep(Scene scene, std::vector<Variation> variations, std::int64_t count, DeviceSource devices,
            std::string device_id);

  void cancel() { thread_.request_stop(); }
  /// Brings all that follows up to date. True if a case has ended since the last call.
  bool poll();

  const Progress& progress() const { return seen_; }
  /// An entry for each case, once there is a plan.
  const std::vector<CaseResult>& cases() const { return cases_; }
  const SweepCharts& charts() const { return charts_; }
  /// How far it is, in a few words.
  std::string summary() const;
  /// The failure, or else the first of a case, or else the first warning. Empty if there is none.
  std::string complaint() const;

 private:
  void run(const std::shared_ptr<const SweepPlan>& plan, const std::vector<Seat>& seats,
           const std::stop_token& stop);

  Progress seen_;
  std::vector<CaseResult> cases_;
  SweepCharts charts_;

  std::mutex mutex_;
  Progress latest_;
  std::vector<CaseResult> ended_;
  std::jthread thread_;
};

}  // namespace yeewave
