#include "core/live/pace.hpp"

#include <algorithm>
#include <chrono>

#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kEasyPeriodsPerSecond = 2;
/// Faster than this, crests blur or seem to run backwards on a screen.
constexpr double kMostPeriodsPerSecond = 6;
constexpr double kShortestCrossingSeconds = 3;
constexpr double kLongestCrossingSeconds = 8;
constexpr double kLongestDebtSeconds = 0.15;

constexpr double kBatchSeconds = 0.01;
/// A device reads its grid once for a pass of many steps, and slows down in batches shorter than that.
constexpr double kStepsForFullSpeed = 16;
constexpr double kLongestBatchSeconds = 0.08;
/// Passes of 12 and of 16 steps both divide this.
constexpr std::int64_t kWholePasses = 48;

}  // namespace

double highest_carrier(const Scene& scene) {
  double highest = 0;
  for (const Source& source : scene.sources) highest = std::max(highest, hertz(source.waveform.frequency));
  return highest;
}

bool has_sine(const Scene& scene) {
  return std::ranges::any_of(scene.sources,
                             [](const Source& source) { return source.waveform.type == WaveformType::sine; });
}

double natural_pace(const Scene& scene, const Summary& summary) {
  const double crossing = std::max(scene.domain.size.x, scene.domain.size.y) / (kLightSpeed * summary.dt);
  const double frequency = highest_carrier(scene);
  if (frequency == 0) return 2 * crossing / (kShortestCrossingSeconds + kLongestCrossingSeconds);

  const double period = 1 / (frequency * summary.dt);
  const double pace = std::clamp(kEasyPeriodsPerSecond * period, crossing / kLongestCrossingSeconds,
                                 crossing / kShortestCrossingSeconds);
  // In a domain far smaller than the wavelength there is no crossing to watch, only the oscillation.
  return std::clamp(pace, period / 8, kMostPeriodsPerSecond * period);
}

std::int64_t Pacer::take(double now, std::int64_t most) {
  if (pace_ == kFlatOut) return most;
  owed_ = std::min(owed_ + pace_ * (now - last_), 1 + pace_ * kLongestDebtSeconds);
  last_ = now;
  const auto steps = static_cast<std::int64_t>(std::min(owed_, static_cast<double>(most)));
  owed_ -= static_cast<double>(steps);
  return steps;
}

void Batcher::record(std::int64_t steps, double seconds) {
  // A short batch that was quick says nothing of how long a full one would take.
  if (steps < steps_ && seconds < kBatchSeconds) return;
  const double rate = static_cast<double>(steps) / std::max(seconds, 1e-6);
  const double wanted =
      std::max(rate * kBatchSeconds, std::min(kStepsForFullSpeed, rate * kLongestBatchSeconds));
  steps_ = std::clamp(static_cast<std::int64_t>(wanted), std::int64_t{1}, 8 * steps);
  if (steps_ > kWholePasses) steps_ -= steps_ % kWholePasses;
}

void RateMeter::record(std::int64_t steps, double now) {
  steps_ += steps;
  // Ending each interval on a step keeps the figure exact in slow motion.
  if (steps == 0 || now - start_ < (rate_ == 0 ? 0.2 : 0.5)) return;
  rate_ = static_cast<double>(steps_) / (now - start_);
  start_ = now;
  steps_ = 0;
}

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace yeewave
