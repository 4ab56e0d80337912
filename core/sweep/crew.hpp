#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"
#include "core/sweep/seat.hpp"

namespace yeewave {

/// A thread for each seat, which takes cases from one queue. The sweep outlives it.
class Crew {
 public:
  Crew(const SweepPlan& sweep, const std::vector<Seat>& seats);
  ~Crew() { stop(); }

  void add(std::size_t index);
  /// Removes the next case that has not begun, to be run elsewhere.
  std::optional<std::size_t> take_back();
  /// The cases that have ended since the last call; it waits at most `patience` for one.
  std::vector<CaseResult> collect(std::chrono::milliseconds patience);
  /// The sum of the shares that the running cases have done.
  double under_way() const;
  /// Abandons the running cases, and waits for their threads.
  void stop();

 private:
  void work(const Seat& seat, std::atomic<double>& share);
  CaseResult run_case(std::size_t index, const DevicePtr& device, std::atomic<double>& share) const;

  const SweepPlan& sweep_;
  std::mutex mutex_;
  std::condition_variable queue_changed_;
  std::condition_variable case_ended_;
  std::deque<std::size_t> queue_;
  std::vector<CaseResult> ended_;
  std::atomic<bool> is_stopping_ = false;
  std::vector<std::atomic<double>> shares_;
  std::vector<std::thread> threads_;
};

}  // namespace yeewave
