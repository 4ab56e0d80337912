// What the colours of a figure stand for.
#pragma once

#include <string>

#include "core/analysis/results.hpp"

namespace yeewave {

/// `amplitude` and `phase` are those of a field monitor.
enum class Quantity { field, intensity, permittivity, amplitude, phase };

/// Whether it comes in components, and whether its size depends on the sources, so that it needs a scale.
inline bool has_components(Quantity q) { return q != Quantity::intensity && q != Quantity::permittivity; }
inline bool has_level(Quantity q) { return q != Quantity::phase && q != Quantity::permittivity; }

struct Legend {
  Quantity quantity = Quantity::field;
  bool in_decibels = false;
  /// The quantity that a picture's zero stands for.
  double floor = 0;
  /// What else must be said of the picture.
  std::string caption;

  bool operator==(const Legend&) const = default;
  /// If not, it uses the upper half of the colour map.
  bool is_signed() const {
    return !in_decibels && (quantity == Quantity::field || quantity == Quantity::phase);
  }
  bool takes_prefix() const { return !in_decibels && has_level(quantity); }
  /// "Ez", "ε".
  std::string name(Polarization polarization, Component component) const;
  /// "V/m", "dBV/m", or empty.
  std::string units(Polarization polarization, Component component) const;
};

inline constexpr double kDecibelRange = 60;

/// Turns a picture into its level above a floor that lies kDecibelRange under the round level at or over
/// `limit`.
void to_decibels(Picture& picture, Legend& legend, double limit);

/// The out-of-plane field's mean square, as the W/m² of a plane wave in vacuum that has as much.
Picture intensity_of(const MeanField& mean);

/// Replaces the values with the permittivity less 1, at the node nearest to the middle of each pixel. The
/// domain has `cells`, and `epsilon` a value for each of its nodes.
Legend to_permittivity(Picture& picture, const std::vector<float>& epsilon, const Box& domain,
                       const std::array<std::int64_t, 2>& cells);

/// The same with the amplitude or the phase that a field monitor reads at one of its frequencies, and zero
/// where it reads nothing.
Legend to_phasors(Picture& picture, const MonitorResult& monitor, std::size_t frequency, Quantity quantity);

}  // namespace yeewave
