#include "core/model/excitation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/waveform.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kSameFrequency = 1e-6;
constexpr double kAliasLevel = 1e-7;
constexpr std::size_t kMostPhases = 16;
/// A sample ends a pass, so these divide the usual batches and fill passes of 12 or 16 steps well.
constexpr std::array kSpacings{48, 24, 12, 8, 6, 4, 3, 2};

bool is_near(double a, double b) { return std::abs(a - b) <= kSameFrequency * a; }

bool is_same(const Waveform& a, const Waveform& b) {
  return a.type == b.type && is_near(hertz(a.frequency), hertz(b.frequency)) &&
         (a.type != WaveformType::gaussian || is_near(bandwidth_hertz(a), bandwidth_hertz(b)));
}

Complex spectrum_per_phasor(const Waveform& waveform, double phase, double frequency) {
  return waveform_spectrum(waveform, phase, frequency) / std::polar(1.0, phase);
}

}  // namespace

bool Excitation::excites(double frequency) const {
  return is_pulse(waveform) ? waveform_level(waveform, frequency) > kExcitedLevel
                            : is_near(hertz(waveform.frequency), frequency);
}

Complex Excitation::spectrum(double frequency) const {
  return spectrum_per_phasor(waveform, phases.front(), frequency);
}

double Excitation::incoherence(double frequency) const {
  double most = 0;
  for (const double phase : phases)
    most =
        std::max(most, std::abs(spectrum_per_phasor(waveform, phase, frequency) / spectrum(frequency) - 1.0));
  return most;
}

int Excitation::sample_spacing(double highest, double dt) const {
  const double top = is_pulse(waveform) ? waveform_band(waveform, kAliasLevel).y : 3 * highest;
  const auto* found =
      std::ranges::find_if(kSpacings, [&](int spacing) { return spacing * dt * (top + highest) <= 1; });
  return found == kSpacings.end() ? 1 : *found;
}

std::optional<Excitation> excitation_of(const Scene& scene, const Monitor& monitor) {
  if (scene.sources.empty()) return std::nullopt;
  Excitation excitation{scene.sources.front().waveform};
  std::vector<double>& phases = excitation.phases;
  for (const Source& source : scene.sources) {
    if (!is_same(source.waveform, excitation.waveform)) {
      refuse(source, "waveform",
             fmt::format("has another waveform than {}, so {} has no one spectrum to divide by; give all "
                         "sources the same waveform",
                         label(scene.sources.front()), label(monitor)));
    }
    const std::int64_t copies = source.type == SourceType::point ? source.repeat.copies() : 1;
    for (std::int64_t n = 0; n < copies && phases.size() < kMostPhases; ++n) {
      const double phase = radians(source.phase + source.phase_step * static_cast<double>(n));
      if (!has_carrier(source.waveform) && !phases.empty() &&
          std::abs(std::sin((phase - phases[0]) / 2)) > 1e-9) {
        refuse(
            source, "waveform",
            fmt::format("is a ricker, which has no carrier to take the phases that {} needs; use a gaussian, "
                        "or a `delay`",
                        label(monitor)));
      }
      const auto is_parallel = [&](double known) { return std::abs(std::sin(known - phase)) < 1e-9; };
      if (std::ranges::none_of(phases, is_parallel)) phases.push_back(phase);
    }
  }
  return excitation;
}

Complex phasor_of(const Source& source, double frequency) {
  return source.amplitude * std::polar(1.0, radians(source.phase) - kTwoPi * frequency * source.delay);
}

}  // namespace yeewave
