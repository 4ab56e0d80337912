#include "core/live/live_sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/live/sweep_keys.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"
#include "core/sweep/run_sweep.hpp"
#include "core/sweep/stack.hpp"

namespace yeewave {
namespace {

/// The results are held once to be shown, and three times more while they are exported.
constexpr int kCopies = 4;

}  // namespace

LiveSweep::LiveSweep(Scene scene, std::vector<Variation> variations, std::int64_t count, DeviceSource devices,
                     std::string device_id)
    : thread_([this, scene = std::move(scene), given = std::move(variations), count,
               devices = std::move(devices), id = std::move(device_id)](const std::stop_token& stop) {
        std::string failure;
        try {
          if (scene.monitors.empty()) throw InputError("a sweep shows what monitors read; add one first");
          const auto plan =
              std::make_shared<const SweepPlan>(scene, completed(scene, given, count), Combine::together,
                                                [&](const Summary& job) { return devices.choose(id, job); });
          run(plan, devices.seats(id, plan->largest(), plan->size(), 0), stop);
        } catch (const std::exception& error) {
          failure = error.what();
        }
        const std::scoped_lock lock(mutex_);
        latest_.failure = failure;
        latest_.has_ended = true;
      }) {}

void LiveSweep::run(const std::shared_ptr<const SweepPlan>& plan, const std::vector<Seat>& seats,
                    const std::stop_token& stop) {
  const auto ended = [&](CaseResult result) {
    check_room_to_stack(result, plan->size(), kCopies);
    const std::scoped_lock lock(mutex_);
    ended_.push_back(std::move(result));
  };
  const auto progress = [&](double cases) {
    const std::scoped_lock lock(mutex_);
    latest_ = {plan, cases / static_cast<double>(plan->size())};
    return !stop.stop_requested();
  };
  run_sweep(*plan, seats, {ended, progress});
}

bool LiveSweep::poll() {
  std::unique_lock lock(mutex_);
  seen_ = latest_;
  std::vector<CaseResult> ended = std::exchange(ended_, {});
  lock.unlock();
  if (seen_.plan && cases_.empty()) {
    charts_ = SweepCharts(seen_.plan->table().keys.front());
    while (cases_.size() < seen_.plan->size()) cases_.push_back({.index = cases_.size()});
  }
  for (CaseResult& result : ended) {
    charts_.add(result);
    cases_[result.index] = std::move(result);
  }
  return !ended.empty();
}

std::string LiveSweep::summary() const {
  if (cases_.empty()) return seen_.has_ended ? "" : "Checking the cases";
  const auto done = std::ranges::count_if(cases_, &CaseResult::is_done);
  const auto failed = std::ranges::count(cases_, CaseResult::Status::failed, &CaseResult::status);
  const bool was_stopped = seen_.has_ended && done + failed < std::ssize(cases_);
  return fmt::format("{} of {} cases done{}{}", done, cases_.size(),
                     failed > 0 ? fmt::format(", {} failed", failed) : "", was_stopped ? "; stopped" : "");
}

std::string LiveSweep::complaint() const {
  if (!seen_.failure.empty()) return seen_.failure;
  for (const CaseResult& one : cases_) {
    if (!one.error.empty()) return fmt::format("{}, in {}", one.error, seen_.plan->label(one.index));
  }
  for (const CaseResult& one : cases_) {
    if (!one.results.warnings.empty())
      return fmt::format("{}, in {}", one.results.warnings.front(), seen_.plan->label(one.index));
  }
  return {};
}

}  // namespace yeewave
