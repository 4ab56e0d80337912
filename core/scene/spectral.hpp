// Frequencies in hertz, however the scene gave them.
#pragma once

#include <vector>

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

inline double hertz(Spectral place) { return place.is_length ? kLightSpeed / place.value : place.value; }

/// A width given as a length is taken at the carrier: df = f dλ / λ.
inline double bandwidth_hertz(const Waveform& waveform) {
  const double carrier = hertz(waveform.frequency);
  const Spectral width = waveform.bandwidth;
  return width.is_length ? carrier * carrier * width.value / kLightSpeed : width.value;
}

/// A `resonances` monitor's band, from low to high.
inline Vec2 band_hertz(const Monitor& monitor) {
  const double a = hertz(monitor.band[0]);
  const double b = hertz(monitor.band[1]);
  return {std::min(a, b), std::max(a, b)};
}

inline std::vector<double> hertz(const Frequencies& frequencies) {
  std::vector<double> result;
  if (!frequencies.count) {
    for (const Spectral place : frequencies.values) result.push_back(hertz(place));
    return result;
  }
  const Spectral from = frequencies.values.front();
  const Spectral to = frequencies.values.back();
  const double end = to.is_length == from.is_length ? to.value : kLightSpeed / to.value;
  const auto intervals = static_cast<double>(std::max<std::int64_t>(*frequencies.count - 1, 1));
  for (std::int64_t n = 0; n < *frequencies.count; ++n) {
    const double value = std::lerp(from.value, end, static_cast<double>(n) / intervals);
    result.push_back(hertz(Spectral{value, from.is_length}));
  }
  return result;
}

}  // namespace yeewave
