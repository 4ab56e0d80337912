// What a source does in time.
#pragma once

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// w(t), with the carrier's phase in radians. It is zero before t = 0, and after a pulse's end. Its integral
/// returns to zero, so that it leaves no static field.
double waveform_value(const Waveform& waveform, double phase, double time);

/// A pulse's Fourier integral, or a sine's phasor.
Complex waveform_spectrum(const Waveform& waveform, double phase, double frequency);

/// When a pulse has ended, or a sine has reached its full height.
double waveform_duration(const Waveform& waveform);

/// The height of the amplitude spectrum, relative to its peak. For a sine, that of its switching on.
double waveform_level(const Waveform& waveform, double frequency);

/// The lowest and highest frequency at which that height is at least `level`.
Vec2 waveform_band(const Waveform& waveform, double level);

inline bool has_carrier(const Waveform& waveform) { return waveform.type != WaveformType::ricker; }
inline bool is_pulse(const Waveform& waveform) { return waveform.type != WaveformType::sine; }

}  // namespace yeewave
