// Ways to read a number from a trace, independent of the program's own monitors.
#pragma once

#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"
#include "tests/support/validating.hpp"

namespace yeewave::test {

/// In scenes whose unit of length is the metre, this is the unit of frequency.
inline constexpr double kC = kLightSpeed;

inline Complex fourier(const std::vector<double>& values, double dt, double frequency) {
  const Complex turn = std::polar(1.0, -kTwoPi * frequency * dt);
  Complex phasor = 1;
  Complex sum = 0;
  for (const double value : values) sum += value * (phasor *= turn);
  return sum;
}

/// A probe's phasor for each unit of the first source's pulse.
inline Complex transfer(Simulation& simulation, const Results& results, std::string_view probe,
                        double frequency, Component component = Component::z) {
  const double dt = simulation.summary().dt;
  std::vector<double> sent(simulation.step());
  for (std::size_t n = 0; n < sent.size(); ++n) {
    sent[n] = waveform_value(simulation.scene().sources[0].waveform, 0, static_cast<double>(n + 1) * dt);
  }
  return fourier(trace(results, probe, component), dt, frequency) / fourier(sent, dt, frequency);
}

/// The top of the windowed spectrum's peak within `reach` of a guess, both in hertz.
inline double peak_near(std::vector<double> values, double dt, double guess, double reach) {
  for (std::size_t n = 0; n < values.size(); ++n) {
    values[n] *= std::pow(std::sin(kPi * static_cast<double>(n) / static_cast<double>(values.size())), 4);
  }
  for (int round = 0; round < 6; ++round, reach /= 8) {
    const double middle = guess;
    double best = 0;
    for (int n = -10; n <= 10; ++n) {
      const double height = std::abs(fourier(values, dt, middle + reach * n / 10));
      if (height > best) guess = middle + reach * n / 10;
      best = std::max(best, height);
    }
  }
  return guess;
}

/// The outgoing Hankel function, for phasors exp(+iωt).
inline Complex hankel(int order, double x) {
  return {std::cyl_bessel_j(order, x), -std::cyl_neumann(order, x)};
}

}  // namespace yeewave::test
