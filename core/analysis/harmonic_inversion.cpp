#include "core/analysis/harmonic_inversion.hpp"

#include <algorithm>

#include "core/analysis/exponentials.hpp"

namespace yeewave {
namespace {

constexpr double kKaiserShape = 14.5;  // 140 dB
constexpr double kFilterLength = 9.2;  // over the band's width, for a transition as wide as the band
constexpr double kFewestFilters = 6;   // in the signal's length
constexpr int kLargestOrder = 90;
constexpr int kMostSplits = 5;
constexpr double kAgreement = 0.05;   // of the decay rate
constexpr double kResolution = 0.02;  // radians over the whole signal
constexpr double kWeakest = 1e-4;     // of the signal's peak
constexpr double kLeastQ = 5;

/// amplitude * exp(rate * n)
struct Term {
  Complex rate;
  double amplitude = 0;
};

struct Fit {
  std::vector<Term> terms;
  bool is_crowded = false;
};

/// By its series. std::cyl_bessel_i writes the global `signgam`, which a sweep's threads would share.
double bessel_i0(double x) {
  double sum = 1;
  double term = 1;
  for (int k = 1; term > 1e-17 * sum; ++k) {
    term *= x * x / (4.0 * k * k);
    sum += term;
  }
  return sum;
}

/// Shifts a band to zero, filters it and thins it out. That scales each exponential and changes no rate.
Fit fit_band(std::span<const double> signal, double centre, double width, double noise) {
  const auto size = static_cast<double>(signal.size());
  width = std::max(width, kFewestFilters * kFilterLength / size);
  const auto stride = static_cast<std::size_t>(std::max(1.0, 0.5 / width));
  const auto half = static_cast<std::size_t>(kFilterLength / width / 2) + 1;
  const double middle = bessel_i0(kKaiserShape);
  std::vector<Complex> taps(2 * half + 1);
  for (std::size_t k = 0; k < taps.size(); ++k) {
    const double x = static_cast<double>(k) - static_cast<double>(half);
    const double window =
        bessel_i0(kKaiserShape * std::sqrt(1 - std::pow(x / static_cast<double>(half), 2))) / middle;
    taps[k] = window * (k == half ? 2 * width : std::sin(kTwoPi * width * x) / (kPi * x)) *
              std::polar(1.0, -kTwoPi * centre * static_cast<double>(k));
  }
  std::vector<Complex> thinned;
  for (std::size_t n = 0; n + taps.size() <= signal.size(); n += stride) {
    Complex sum = 0;
    for (std::size_t k = 0; k < taps.size(); ++k) sum += taps[k] * signal[n + k];
    thinned.push_back(sum * std::polar(1.0, -kTwoPi * centre * static_cast<double>(n)));
  }

  const int order = std::min(kLargestOrder, static_cast<int>(thinned.size() * 2 / 5));
  const std::vector<Exponential> found = fit_exponentials(thinned, order, noise);
  Fit fit{.is_crowded = order == kLargestOrder && 2 * std::ssize(found) > order};
  for (const Exponential& e : found) {
    const Complex rate = std::log(e.ratio) / static_cast<double>(stride) + Complex{0, kTwoPi * centre};
    const Complex ratio = std::exp(rate);
    Complex gain = 0;
    for (std::size_t k = taps.size(); k-- > 0;) gain = gain * ratio + taps[k];
    fit.terms.push_back({rate, 2 * std::abs(e.amplitude / gain)});
  }
  return fit;
}

struct Inverter {
  std::span<const double> signal;
  double noise = 0;
  double peak = 0;
  Inversion inversion;

  void search(Vec2 band, int splits) {
    const double centre = (band.x + band.y) / 2;
    const Fit whole = fit_band(signal, centre, band.y - band.x, noise);
    if (whole.is_crowded && splits < kMostSplits) {
      search({band.x, centre}, splits + 1);
      search({centre, band.y}, splits + 1);
      return;
    }
    // A true harmonic is the same in a later stretch of the signal, through another filter.
    const double width =
        std::max(band.y - band.x, kFewestFilters * kFilterLength / static_cast<double>(signal.size()));
    const std::size_t skipped = std::min(signal.size() / 10, static_cast<std::size_t>(4 / width));
    const Fit other = fit_band(signal.subspan(skipped, signal.size() * 4 / 5), centre, 1.13 * width, noise);
    for (const Term& term : whole.terms) {
      const double frequency = term.rate.imag() / kTwoPi;
      if (frequency >= band.x && frequency < band.y) judge(term, other.terms);
    }
  }

  void judge(const Term& term, const std::vector<Term>& others) {
    const double decay = -term.rate.real();
    const double turn = term.rate.imag();
    if (!(term.amplitude > std::max(kWeakest * peak, 10 * noise)) || 2 * kLeastQ * decay > turn) return;
    double distance = Box::kFar;
    for (const Term& other : others) distance = std::min(distance, std::abs(other.rate - term.rate));
    const auto size = static_cast<double>(signal.size());
    if (distance < std::max(kAgreement * decay, kResolution / size) && decay * size > -kResolution) {
      inversion.harmonics.push_back({turn / kTwoPi, decay, term.amplitude, distance / turn});
    } else if (term.amplitude * std::exp(-std::abs(decay) * size) > 0.05 * peak) {
      inversion.is_incomplete = true;
    }
  }
};

}  // namespace

Inversion invert_harmonics(std::span<const double> signal, Vec2 band, double noise) {
  if (signal.size() < kFewestSamples) return {.is_incomplete = true};
  Inverter inverter{signal, noise};
  for (const double value : signal) inverter.peak = std::max(inverter.peak, std::abs(value));
  band.y = std::min(band.y, 0.4);
  if (inverter.peak > 0 && std::isfinite(inverter.peak) && band.x < band.y) inverter.search(band, 0);
  std::vector<Harmonic>& found = inverter.inversion.harmonics;
  std::ranges::sort(found, [](const Harmonic& a, const Harmonic& b) { return a.frequency < b.frequency; });
  return inverter.inversion;
}

}  // namespace yeewave
