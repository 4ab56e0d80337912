// The frequencies and decay rates of a signal that rings.
#pragma once

#include <span>
#include <vector>

#include "core/scene/vec2.hpp"

namespace yeewave {

/// amplitude * exp(-decay * n) * cos(2π frequency n + phase), at sample n.
struct Harmonic {
  double frequency = 0;
  double decay = 0;
  double amplitude = 0;
  /// How far two fits differ in the complex frequency, as a part of it.
  double error = 0;
};

struct Inversion {
  /// By rising frequency.
  std::vector<Harmonic> harmonics;
  /// Whether something strong in the band outlasts the signal without the fits agreeing on it.
  bool is_incomplete = false;
};

inline constexpr std::size_t kFewestSamples = 200;

/// The harmonics within `band`, in cycles a sample, on which two different fits agree. `noise` is the size of
/// the signal's rounding errors. Its time is linear in the signal's length.
Inversion invert_harmonics(std::span<const double> signal, Vec2 band, double noise);

}  // namespace yeewave
