// When spectra are sampled, and how the sums become phasors. It differs for pulses and for sines.
#pragma once

#include <functional>
#include <string>

#include "core/engine/archive.hpp"
#include "core/engine/backend.hpp"

namespace yeewave {

struct Harvest {
  /// Laid out as State::sums; empty while there is no result.
  std::vector<float> sums;
  /// What turns a node's sum at a frequency into its phasor, in stored values.
  std::function<Complex(double)> scale;
  std::string warning;
};

/// The scene and the step at which it starts fix every step at which it acts.
class Summation {
 public:
  virtual ~Summation() = default;

  /// The next step at which look() is due.
  virtual Index next_look() const = 0;
  /// True if the device's sums must now start from zero.
  virtual bool look(Backend& backend) = 0;
  virtual int spacing() const = 0;
  /// For the steps after `first`, which do not pass the next look.
  virtual Sampling sampling(Index first, int steps, const std::vector<double>& frequencies) const = 0;
  virtual Harvest harvest(Backend& backend, Index step) const = 0;
  /// Whether a run that waits for a steady state has one in its sums.
  virtual bool is_steady() const { return true; }
  /// The device has `sums` sums at `step`.
  virtual void keep(Archive& archive, Index step, std::size_t sums) = 0;
};

/// The Fourier integral of the whole run, at `frequencies`.
std::unique_ptr<Summation> pulse_summation(const Model& model, const std::vector<double>& frequencies);

/// The latest window of a few periods after step `from`, for sines that started at step `start`.
std::unique_ptr<Summation> sine_summation(const Model& model, Index start, Index from);

}  // namespace yeewave
