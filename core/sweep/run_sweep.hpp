#pragma once

#include <functional>

#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"
#include "core/sweep/seat.hpp"

namespace yeewave {

class Leader;

/// Both are called on the thread that runs the sweep.
struct SweepWatcher {
  /// Takes each case as it ends, done or failed, in no fixed order.
  std::function<void(CaseResult)> ended;
  /// Told at least ten times a second how many cases have ended, plus the shares of those that are running.
  /// It returns false to cancel.
  std::function<bool(double)> progress = [](double /*cases*/) { return true; };
};

/// Runs every case, one to a seat at a time. False if it was cancelled.
bool run_sweep(const SweepPlan& sweep, const std::vector<Seat>& seats, const SweepWatcher& watcher);

/// The same for some of the cases, which are shared with other ranks if there is a leader of any.
bool run_cases(const SweepPlan& sweep, const std::vector<std::size_t>& cases, const std::vector<Seat>& seats,
               const SweepWatcher& watcher, Leader* leader);

}  // namespace yeewave
