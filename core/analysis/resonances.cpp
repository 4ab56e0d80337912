#include "core/analysis/resonances.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/harmonic_inversion.hpp"
#include "core/analysis/reading.hpp"
#include "core/model/ending.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr double kRounding = 3e-8;  // of the trace's peak
constexpr double kLeastError = 1e-9;
constexpr double kDoubtfulQ = 0.1;

/// Why the trace cannot show all of the band's resonances, or nothing.
std::string source_fault(const std::vector<Source>& sources, Vec2 band) {
  if (sources.empty() || !std::ranges::all_of(sources, [](const Source& s) { return is_pulse(s.waveform); }))
    return "needs a field that rings freely; use pulses, and no sine";
  for (const double edge : {band.x, band.y}) {
    if (std::ranges::none_of(
            sources, [&](const Source& s) { return waveform_level(s.waveform, edge) > kExcitedLevel; })) {
      return fmt::format(
          "may miss resonances near {}, which no source excites; narrow its band, or widen the pulse's",
          format_quantity(edge, Unit::hertz));
    }
  }
  return {};
}

}  // namespace

MonitorResult resonances_result(const Model& model, const Monitor& monitor, std::span<const double> trace,
                                Index free_from, std::vector<std::string>& warnings) {
  const double dt = model.grid.dt;
  const auto warn = [&](const std::string& fault) { warnings.push_back(label(monitor) + " " + fault); };
  const Vec2 band = band_hertz(monitor);
  const std::vector<Source>& sources = model.scene.sources;
  if (const std::string fault = source_fault(sources, band); !fault.empty()) warn(fault);

  Inversion inversion;
  // The pulse itself needs time to pass the monitor.
  const Index first = std::clamp<Index>(free_from, 0, std::ssize(trace));
  const Index wait = std::min(ending_of(model).crossing, (std::ssize(trace) - first) / 4);
  if (std::ranges::all_of(sources, [](const Source& s) { return is_pulse(s.waveform); })) {
    double peak = 0;
    for (const double value : trace) peak = std::max(peak, std::abs(value));
    inversion = invert_harmonics(trace.subspan(first + wait), dt * band, kRounding * peak);
  }
  if (inversion.is_incomplete)
    warn("has too short a trace after the pulse to tell all resonances apart; run longer");

  const std::size_t count = inversion.harmonics.size();
  const auto column = [&](const char* name, std::string units) {
    return Dataset{name, std::move(units), {"frequency"}, {count}};
  };
  MonitorResult result{
      monitor.name,
      monitor.type,
      {column("frequency", "Hz"), column("wavelength", "m"), column("q", "1"),
       column("amplitude", component_units(model.grid.polarization, Component::z)), column("error", "1")}};
  std::vector<std::string> doubtful;
  for (const Harmonic& h : inversion.harmonics) {
    const double error = std::max(h.error, kLeastError);
    // A decay that is lost in the error gives only a bound on Q.
    const double q = 1 / (2 * std::max(h.decay / (kTwoPi * h.frequency), error));
    const double frequency = h.frequency / dt;
    const std::array row{frequency, kLightSpeed / frequency, q,
                         h.amplitude * std::exp(h.decay * static_cast<double>(wait)), error};
    for (std::size_t n = 0; n < row.size(); ++n) result.datasets[n].values.push_back(row[n]);
    if (2 * q * error > kDoubtfulQ) doubtful.push_back(format_quantity(frequency, Unit::hertz));
  }
  if (!doubtful.empty()) {
    warn(
        fmt::format("sees too little decay to fix {} of its Q values, the first at {}, so they are rough and "
                    "may be far too low; run longer",
                    doubtful.size(), doubtful.front()));
  }
  return result;
}

}  // namespace yeewave
