// How many steps to take, and when. Times are in seconds on any one clock.
#pragma once

#include <cstdint>
#include <limits>

#include "core/model/summary.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// The speed, as a multiple of the natural pace, at which a device never rests.
inline constexpr double kFlatOut = std::numeric_limits<double>::infinity();

/// In hertz; zero with no source.
double highest_carrier(const Scene& scene);
bool has_sine(const Scene& scene);

/// The steps a second at which the eye can follow this scene's wave.
double natural_pace(const Scene& scene, const Summary& summary);

/// Counts the steps that fall due at a pace. It forgives old debts, so a run never races to catch up.
class Pacer {
 public:
  Pacer() = default;
  Pacer(double steps_per_second, double now) : pace_(steps_per_second), last_(now) {}

  /// Takes the steps that are due, up to `most`.
  std::int64_t take(double now, std::int64_t most);

 private:
  double pace_ = 0;
  double last_ = 0;
  double owed_ = 0;
};

/// Sizes batches of steps so that each takes about 10 ms, whatever the grid and the device.
class Batcher {
 public:
  std::int64_t steps() const { return steps_; }
  void record(std::int64_t steps, double seconds);

 private:
  std::int64_t steps_ = 1;
};

/// Steps a second, renewed about twice a second so that the figure can be read.
class RateMeter {
 public:
  RateMeter() = default;
  explicit RateMeter(double now) : start_(now) {}

  void record(std::int64_t steps, double now);
  /// Zero until there is a figure.
  double rate() const { return rate_; }

 private:
  double start_ = 0;
  std::int64_t steps_ = 0;
  double rate_ = 0;
};

/// A steady clock.
double seconds_now();

}  // namespace yeewave
