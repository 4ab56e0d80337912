#include "core/view/readout.hpp"

#include <fmt/core.h>

#include "core/scene/units.hpp"

namespace yeewave {

std::string readout(const Picture& picture, Vec2 place, const Legend& legend) {
  std::string text = fmt::format("x = {}   y = {}", format_quantity(place.x, Unit::metre),
                                 format_quantity(place.y, Unit::metre));
  if (picture.values.empty() || !picture.extent.contains(place)) return text;
  const auto pixel = [&](int axis, int count) {
    const double share = (place[axis] - picture.extent.low[axis]) / picture.extent.size()[axis];
    return static_cast<std::size_t>(std::min(share * count, count - 1.0));
  };
  const float value = picture.values[pixel(1, picture.height) * picture.width + pixel(0, picture.width)];
  const std::string units = legend.units(picture.polarization, picture.component);
  const bool is_under_floor = legend.in_decibels && value == 0;
  return fmt::format("{}   {} {} {}", text, legend.name(picture.polarization, picture.component),
                     is_under_floor ? "≤" : "=",
                     legend.takes_prefix() ? format_si(value, units, 3)
                                           : fmt::format("{:.4g} {}", legend.floor + value, units));
}

}  // namespace yeewave
