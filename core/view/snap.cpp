#include "core/view/snap.hpp"

#include "core/view/objects.hpp"

namespace yeewave {
namespace {

constexpr double kGridPixels = 5;

double power_below(double value) { return std::pow(10, std::floor(std::log10(value))); }

double round_above(double value) {
  const double power = power_below(value);
  return power * (value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

}  // namespace

Snap::Snap(const Viewport& viewport, bool coarse)
    : domain_(viewport.domain()),
      pixel_(1 / viewport.pixels_per_metre()),
      step_(coarse ? round_above(kGridPixels * pixel_) : power_below(pixel_)),
      degrees_(coarse ? 15 : 1) {}

Vec2 Snap::point(Vec2 place) const {
  return without_noise(step_ * Vec2{std::round(place.x / step_), std::round(place.y / step_)}, step_);
}

Vec2 Snap::inside(Vec2 place) const {
  place = point(place);
  for (const int axis : {0, 1}) place[axis] = std::clamp(place[axis], domain_.low[axis], domain_.high[axis]);
  return place;
}

double Snap::extent(double size) const { return point({std::max(std::abs(size), step_), 0}).x; }

double Snap::angle(Vec2 along) const {
  // Adding zero turns -0 into 0.
  return degrees_ * std::round(std::atan2(along.y, along.x) / radians(degrees_)) + 0.0;
}

}  // namespace yeewave
