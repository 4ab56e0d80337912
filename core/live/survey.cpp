#include "core/live/survey.hpp"

#include <utility>

#include "core/engine/simulation.hpp"
#include "core/live/pace.hpp"

namespace yeewave {
namespace {

constexpr double kHeadStartSeconds = 0.5;
constexpr double kTurnSeconds = 0.05;
constexpr int kTurns = 5;
/// Beyond this, one step of the reference device would hold up the wave.
constexpr double kMostReferenceCells = 1.2e6;

/// Its steps a second.
double timed_batch(Simulation& simulation, Batcher& batcher) {
  const std::int64_t steps = batcher.steps();
  const double start = seconds_now();
  simulation.advance(steps);
  const double seconds = seconds_now() - start;
  batcher.record(steps, seconds);
  return static_cast<double>(steps) / seconds;
}

}  // namespace

DeviceSurvey::DeviceSurvey(DeviceSource source, Turns& turns)
    : source_(std::move(source)), turns_(turns), thread_([this](std::stop_token stop) { work(stop); }) {}

void DeviceSurvey::measure(std::shared_ptr<const Model> model) {
  const std::scoped_lock lock(mutex_);
  request_ = std::move(model);
  for (DeviceRate& device : devices_) device = {device.info, device.info.available};
  asked_.notify_one();
}

std::vector<DeviceRate> DeviceSurvey::devices() const {
  const std::scoped_lock lock(mutex_);
  return devices_;
}

void DeviceSurvey::work(std::stop_token stop) {
  const std::vector<DeviceInfo> infos = source_.list();
  std::unique_lock lock(mutex_);
  for (const DeviceInfo& info : infos) devices_.push_back({info, info.available});

  while (asked_.wait(lock, stop, [this] { return request_ != nullptr; }) && !stop.stop_requested()) {
    const auto model = std::exchange(request_, nullptr);
    for (std::size_t n = 0; n < infos.size() && !request_; ++n) {
      if (!infos[n].available) continue;
      lock.unlock();
      DeviceRate result =
          rest(n == 0 ? kHeadStartSeconds : 0, stop) ? trial(infos[n], model, stop) : DeviceRate{infos[n]};
      lock.lock();
      if (!request_) devices_[n] = std::move(result);
    }
  }
}

DeviceRate DeviceSurvey::trial(const DeviceInfo& info, const std::shared_ptr<const Model>& model,
                               std::stop_token stop) {
  const Summary summary = summarize(*model);
  if (info.id == "reference" && summary.cell_count() > kMostReferenceCells) {
    return {.info = info, .excuse = "Too slow to time on a grid this large."};
  }
  // The live run may hold as much again, and need a third copy to move.
  if (info.memory_bytes > 0 && 3 * summary.device_bytes > info.memory_bytes) {
    return {.info = info, .excuse = "Too little memory to time it beside the live run."};
  }
  try {
    Simulation simulation(model, source_.choose(info.id, summary));
    simulation.limit_traces(1);
    simulation.fill_with_noise();
    // Out of turn, since a first step may compile kernels for seconds.
    simulation.advance(1);

    DeviceRate result{info};
    Batcher batcher;
    for (int n = 0; n < kTurns && rest(2 * kTurnSeconds, stop); ++n) {
      const auto turn = turns_.take();
      // Other work on the machine can only slow a batch, so the best one is the truest.
      for (const double end = seconds_now() + kTurnSeconds; seconds_now() < end;) {
        result.rate = std::max(result.rate, timed_batch(simulation, batcher));
      }
    }
    return result;
  } catch (const std::exception& error) {
    return {.info = info, .excuse = error.what()};
  }
}

bool DeviceSurvey::rest(double seconds, std::stop_token stop) {
  std::unique_lock lock(mutex_);
  asked_.wait_for(lock, stop, std::chrono::duration<double>(seconds), [this] { return request_ != nullptr; });
  return !request_ && !stop.stop_requested();
}

}  // namespace yeewave
