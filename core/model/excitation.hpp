// The one waveform that spectra are divided by.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// A pulse excites the frequencies at which its spectrum has at least this part of its peak.
inline constexpr double kExcitedLevel = 1e-3;

struct Excitation {
  Waveform waveform;
  /// The distinct carrier phases of the sources, in radians. A sign does not make a phase distinct.
  std::vector<double> phases;

  bool excites(double frequency) const;
  /// What a source whose phasor is 1 sends: a pulse's Fourier integral, or a sine's own phasor.
  Complex spectrum(double frequency) const;
  /// How far the sources' spectra are from differing by their phases alone, as a part of their size.
  double incoherence(double frequency) const;
  /// The steps between samples that keep all the band from aliasing onto frequencies up to `highest`.
  int sample_spacing(double highest, double dt) const;
};

/// None if the scene has no source. Throws InputError, naming `monitor`, if the sources have no steady state
/// in common.
std::optional<Excitation> excitation_of(const Scene& scene, const Monitor& monitor);

/// amplitude exp(i phase), turned by the delay.
Complex phasor_of(const Source& source, double frequency);

}  // namespace yeewave
