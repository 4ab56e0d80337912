#include "core/view/colour_scale.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace yeewave {
namespace {

constexpr std::size_t kSamples = 1 << 15;
constexpr double kUnsaturatedShare = 0.985;
constexpr double kHoldSeconds = 1.5;
/// A pulse that has left must be seen to fade, not be followed down into round-off.
constexpr double kLeastShareOfPeak = 0.03;

}  // namespace

float largest_size(std::span<const float> values) {
  // Without their signs floats are ordered as their bits are, NaN last, and integers are compared in vectors.
  std::int32_t bits = 0;
  for (const float value : values) bits = std::max(bits, std::bit_cast<std::int32_t>(std::abs(value)));
  return std::bit_cast<float>(bits);
}

double crest_level(std::span<const float> values) {
  const float largest = largest_size(values);
  if (largest == 0 || !std::isfinite(largest)) return 0;

  // Places that the wave has not reached do not count, or a young wave would saturate the map.
  std::vector<float> sizes{largest};
  const std::size_t stride = values.size() / kSamples | 1;
  for (std::size_t n = 0; n < values.size(); n += stride) {
    if (std::abs(values[n]) > 1e-4F * largest) sizes.push_back(std::abs(values[n]));
  }
  const auto crest = sizes.begin() + static_cast<std::ptrdiff_t>(kUnsaturatedShare * sizes.size());
  std::ranges::nth_element(sizes, crest);
  return *crest;
}

double colour_limit(double level) {
  if (level <= 0) return 1;
  // The shader divides by the limit in single precision.
  level = std::max(level, 1e-30);
  const double decade = std::pow(10, std::floor(std::log10(level)));
  for (const double round : {1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0}) {
    if (round * decade >= level * (1 - 1e-9)) return round * decade;
  }
  return 10 * decade;
}

double SteadyScale::follow(double level, double seconds) {
  peak_ = std::max(peak_, level);
  if (level > 0.7 * held_) {
    held_ = std::max(held_, level);
    seconds_below_ = highest_below_ = 0;
  } else {
    highest_below_ = std::max(highest_below_, level);
    seconds_below_ += seconds;
    if (seconds_below_ > kHoldSeconds) {
      held_ = std::max({highest_below_, 0.4 * held_, kLeastShareOfPeak * peak_});
      seconds_below_ = highest_below_ = 0;
    }
  }
  return colour_limit(held_);
}

}  // namespace yeewave
