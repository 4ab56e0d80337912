#include "core/view/ticks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/scene/units.hpp"

namespace yeewave {

PrefixedUnit unit_for(double magnitude, std::string_view symbol) {
  const double thousands = magnitude > 0 ? std::floor(std::log10(magnitude) / 3 + 1e-9) : 0;
  const double size = std::pow(1000, thousands);
  // The prefixes run from atto to peta.
  if (thousands < -6 || thousands > 5) return {fmt::format("{:g} {}", size, symbol), size};
  const std::string one = format_si(size, symbol);
  return {one.substr(one.find(' ') + 1), size};
}

std::vector<Tick> ticks(double low, double high, double least_step, const PrefixedUnit& unit) {
  // Beyond this ratio a double cannot tell neighbouring ticks apart.
  if (!(least_step > 1e-14 * std::max(std::abs(low), std::abs(high)))) return {};
  const double decade = std::pow(10, std::ceil(std::log10(least_step) - 1e-9));
  const double share = least_step / decade * (1 - 1e-9);
  const double step = decade * (share <= 0.2 ? 0.2 : share <= 0.5 ? 0.5 : 1);
  const int minors = share <= 0.2 ? 4 : 5;
  const double minor_step = step / minors;
  const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step / unit.size) - 1e-9)));

  std::vector<Tick> result;
  const auto last = static_cast<std::int64_t>(std::floor(high / minor_step + 1e-6));
  for (auto n = static_cast<std::int64_t>(std::ceil(low / minor_step - 1e-6)); n <= last; ++n) {
    Tick tick{static_cast<double>(n) * minor_step};
    if (n % minors == 0) {
      tick.label = fmt::format("{}{:.{}f}", n < 0 ? "−" : "", std::abs(tick.value) / unit.size, decimals);
    }
    result.push_back(std::move(tick));
  }
  return result;
}

}  // namespace yeewave
