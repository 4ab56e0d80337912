#pragma once

#include <functional>

#include "core/engine/simulation.hpp"
#include "core/live/look.hpp"

namespace yeewave {

/// Takes at most this many steps of a simulation.
using Advance = std::function<void(std::int64_t)>;

/// Means over time from few samples. A burst of three, within a third of a period and suitably weighted,
/// gives the exact mean of any product of two fields at the carrier. Sources of several frequencies beat, so
/// then many bursts are averaged.
class Exposure {
 public:
  /// Takes the steps, and samples on the way. A burst starts only once the last has been collected.
  void run(Simulation& simulation, const Patch& patch, std::int64_t steps, const Advance& advance);
  /// The latest mean if it covers the patch, or else the values of this instant.
  std::shared_ptr<const MeanField> collect(Simulation& simulation, const Patch& patch);
  /// Of what was collected last.
  bool is_instant() const { return is_instant_; }
  /// Earlier bursts no longer count.
  void forget() { bursts_ = 0; }

 private:
  struct Sample {
    std::int64_t step = 0;
    double weight = 0;
  };

  void plan(const Simulation& simulation, const Patch& patch);
  void keep(Simulation& simulation, bool is_instant);

  /// What the device's means lie on.
  Patch patch_;
  /// The rest of the burst, the last sample first.
  std::vector<Sample> samples_;
  int bursts_ = 0;
  std::shared_ptr<const MeanField> mean_;
  Box covered_;
  bool is_instant_ = true;
  bool is_collected_ = true;
};

}  // namespace yeewave
