// Choosing the value that the ends of the colour map stand for.
#pragma once

#include <span>

namespace yeewave {

/// Not finite if any value is not.
float largest_size(std::span<const float> values);

/// The size of the wave's crests, leaving out the few values near a point source that tower over the rest.
/// Zero for a field at rest.
double crest_level(std::span<const float> values);

/// The round number at or just above `level`; 1 for a field at rest.
double colour_limit(double level);

/// A limit that rises at once with the wave, holds through its beats, and sinks slowly.
class SteadyScale {
 public:
  /// `seconds` is the viewing time since the last call.
  double follow(double level, double seconds);
  /// Lets the limit sink to a wave of any weakness, as after an edit that turns a source down.
  void forget_peak() { peak_ = 0; }

 private:
  double peak_ = 0;
  double held_ = 0;
  double seconds_below_ = 0;
  double highest_below_ = 0;
};

}  // namespace yeewave
