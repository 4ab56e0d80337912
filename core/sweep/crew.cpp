#include "core/sweep/crew.hpp"

#include <omp.h>

#include <numeric>
#include <utility>

#include "core/engine/run.hpp"

namespace yeewave {

Crew::Crew(const SweepPlan& sweep, const std::vector<Seat>& seats) : sweep_(sweep), shares_(seats.size()) {
  try {
    for (std::size_t n = 0; n < seats.size(); ++n)
      threads_.emplace_back(&Crew::work, this, seats[n], std::ref(shares_[n]));
  } catch (...) {
    stop();
    throw;
  }
}

void Crew::add(std::size_t index) {
  const std::scoped_lock lock(mutex_);
  queue_.push_back(index);
  queue_changed_.notify_one();
}

std::optional<std::size_t> Crew::take_back() {
  const std::scoped_lock lock(mutex_);
  if (queue_.empty()) return std::nullopt;
  const std::size_t index = queue_.front();
  queue_.pop_front();
  return index;
}

std::vector<CaseResult> Crew::collect(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  case_ended_.wait_for(lock, patience, [&] { return !ended_.empty(); });
  return std::exchange(ended_, {});
}

double Crew::under_way() const { return std::accumulate(shares_.begin(), shares_.end(), 0.0); }

void Crew::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  queue_changed_.notify_all();
  for (std::thread& thread : std::exchange(threads_, {})) thread.join();
}

void Crew::work(const Seat& seat, std::atomic<double>& share) {
  omp_set_num_threads(seat.threads);
  std::unique_lock lock(mutex_);
  while (true) {
    queue_changed_.wait(lock, [&] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    const std::size_t index = queue_.front();
    queue_.pop_front();
    lock.unlock();
    CaseResult result = run_case(index, seat.device, share);
    lock.lock();
    share = 0;
    if (result.status != CaseResult::Status::not_run) ended_.push_back(std::move(result));
    case_ended_.notify_one();
  }
}

CaseResult Crew::run_case(std::size_t index, const DevicePtr& device, std::atomic<double>& share) const {
  CaseResult result{.index = index, .status = CaseResult::Status::failed, .device = device->info().id};
  try {
    Simulation simulation(sweep_.model(index), device);
    const RunReport report = run_to_end(simulation, [&](std::int64_t step, std::int64_t last_step) {
      share = static_cast<double>(step) / static_cast<double>(last_step);
      return !is_stopping_;
    });
    if (report.interrupted) return {.index = index};
    result.steps = simulation.step();
    result.seconds = report.seconds;
    result.results = simulation.results();
    std::vector<std::string>& warnings = result.results.warnings;
    for (const auto* earlier : {&report.warnings, &simulation.summary().warnings})
      warnings.insert(warnings.begin(), earlier->begin(), earlier->end());
    result.status = CaseResult::Status::done;
  } catch (const std::bad_alloc&) {
    result.error = "out of memory; use a larger cell, or fewer threads so that fewer cases run at once";
  } catch (const std::exception& error) {
    result.error = error.what();
  }
  return result;
}

}  // namespace yeewave
