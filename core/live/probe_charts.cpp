#include "core/live/probe_charts.hpp"

#include <utility>

#include "core/view/colour_scale.hpp"

namespace yeewave {
namespace {

constexpr int kSpectrumPoints = 400;
/// To a period of the highest frequency shown. The sources send little above it, so little folds back.
constexpr double kSamplesPerPeriod = 3;

/// Scaled so that a sine that fills the record shows its amplitude.
Curve amplitude_spectrum(const ProbeCurve& trace, double top) {
  Curve curve{trace.name};
  if (trace.time.size() < 2) return curve;
  const double dt = trace.time[1] - trace.time[0];
  const auto stride = static_cast<std::size_t>(std::max(1.0, 1 / (kSamplesPerPeriod * top * dt)));
  const double share = static_cast<double>(stride) / static_cast<double>(trace.values.size());
  for (int k = 1; k <= kSpectrumPoints; ++k) {
    const double frequency = top * k / kSpectrumPoints;
    // Goertzel's recurrence.
    const double turn = kTwoPi * frequency * dt * static_cast<double>(stride);
    const double swing = 2 * std::cos(turn);
    double last = 0;
    double before = 0;
    for (std::size_t n = 0; n < trace.values.size(); n += stride)
      before = std::exchange(last, trace.values[n] + swing * last - before);
    curve.points.push_back({frequency, 2 * share * std::abs(last - before * std::polar(1.0, -turn))});
  }
  return curve;
}

}  // namespace

std::vector<Chart> probe_charts(const std::vector<ProbeCurve>& traces, const Scene& scene) {
  if (traces.empty()) return {};
  const ProbeCurve& first = traces.front();
  Chart course{"Probes", {"t", "s", first.span}, {first.quantity, first.units}};
  Chart spectra{"Probe spectra", {"f", "Hz"}, {"|" + first.quantity + "|", first.units}};
  double peak = 0;
  for (const ProbeCurve& trace : traces) {
    Curve& curve = course.curves.emplace_back(Curve{trace.name});
    for (std::size_t n = 0; n < trace.values.size(); ++n) {
      curve.points.push_back({trace.time[n], trace.values[n]});
      peak = std::max(peak, std::abs(trace.values[n]));
    }
    spectra.curves.push_back(amplitude_spectrum(trace, band_of_interest(scene).y));
  }
  course.y.span = {-colour_limit(peak), colour_limit(peak)};
  return {std::move(course), std::move(spectra)};
}

}  // namespace yeewave
