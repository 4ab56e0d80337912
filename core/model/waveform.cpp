#include "core/model/waveform.hpp"

#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kRampPeriods = 4;
constexpr double kHalfPulse = 6;  // standard deviations; the envelope starts at 1.5e-8

/// The standard deviation of a gaussian's envelope.
double spread(const Waveform& waveform) {
  return std::sqrt(2 * std::numbers::ln2) / (kPi * bandwidth_hertz(waveform));
}

double bell(double x) { return std::exp(-x * x / 2); }

}  // namespace

double waveform_duration(const Waveform& waveform) {
  if (waveform.type == WaveformType::gaussian) return 2 * kHalfPulse * spread(waveform);
  return (is_pulse(waveform) ? 2 * std::numbers::sqrt2 : kRampPeriods) / hertz(waveform.frequency);
}

double waveform_value(const Waveform& waveform, double phase, double time) {
  const double omega = kTwoPi * hertz(waveform.frequency);
  const double duration = waveform_duration(waveform);
  if (time <= 0) return 0;
  if (time >= duration) return is_pulse(waveform) ? 0 : std::sin(omega * time + phase);
  const double from_middle = time - duration / 2;
  if (waveform.type == WaveformType::ricker) {
    const double a2 = omega * omega * from_middle * from_middle / 4;
    return (1 - 2 * a2) * std::exp(-a2);
  }
  if (waveform.type == WaveformType::gaussian) {
    const double sigma = spread(waveform);
    return bell(from_middle / sigma) *
           (std::sin(omega * from_middle + phase) - std::sin(phase) * bell(omega * sigma));
  }
  // The derivative of -ramp cos(ωt + phase) / ω, with a ramp whose first three derivatives are continuous.
  const double x = time / duration;
  const double ramp = x * x * x * x * (35 + x * (-84 + x * (70 - 20 * x)));
  const double slope = 140 * std::pow(x * (1 - x), 3) / duration;
  return ramp * std::sin(omega * time + phase) - slope / omega * std::cos(omega * time + phase);
}

Complex waveform_spectrum(const Waveform& waveform, double phase, double frequency) {
  const Complex sine = std::polar(1.0, phase - kPi / 2);
  if (!is_pulse(waveform)) return sine;
  const double carrier = hertz(waveform.frequency);
  const double ratio = frequency / carrier;
  const Complex to_middle = std::polar(1.0, -kPi * frequency * waveform_duration(waveform));
  if (waveform.type == WaveformType::ricker)
    return to_middle * 2.0 * ratio * ratio * std::exp(-ratio * ratio) / (std::sqrt(kPi) * carrier);
  const double sigma = spread(waveform);
  const double width = kTwoPi * sigma * carrier;
  return to_middle * sigma * std::sqrt(kTwoPi) *
         ((sine * bell((ratio - 1) * width) + std::conj(sine) * bell((ratio + 1) * width)) / 2.0 -
          std::sin(phase) * bell(width) * bell(ratio * width));
}

double waveform_level(const Waveform& waveform, double frequency) {
  const double carrier = hertz(waveform.frequency);
  const double ratio = frequency / carrier;
  switch (waveform.type) {
    case WaveformType::ricker: return ratio * ratio * std::exp(1 - ratio * ratio);
    case WaveformType::gaussian: {
      const double width = kTwoPi * spread(waveform) * carrier;
      return (bell((ratio - 1) * width) - bell((ratio + 1) * width)) / (1 - bell(2 * width));
    }
    case WaveformType::sine: return 1 / (1 + std::pow(2 * kRampPeriods * std::abs(ratio - 1), 4));
  }
  return 0;
}

Vec2 waveform_band(const Waveform& waveform, double level) {
  const double carrier = hertz(waveform.frequency);
  const auto edge = [&](double outside) {
    double inside = carrier;
    for (int halving = 0; halving < 60; ++halving) {
      const double middle = (inside + outside) / 2;
      (waveform_level(waveform, middle) >= level ? inside : outside) = middle;
    }
    return inside;
  };
  return {edge(0), edge(1e3 * carrier)};
}

}  // namespace yeewave
