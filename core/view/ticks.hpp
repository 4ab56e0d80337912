// Round numbers along an axis, in a unit that suits them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yeewave {

struct Tick {
  double value = 0;
  /// Empty for a minor tick.
  std::string label;
};

struct PrefixedUnit {
  /// "mm".
  std::string symbol;
  /// 1e-3.
  double size = 1;
};

/// The unit in which `magnitude` lies between 1 and 1000.
PrefixedUnit unit_for(double magnitude, std::string_view symbol);

/// Ticks from `low` to `high`, labelled in `unit` at a step of 1, 2 or 5 times a power of ten that is no
/// less than `least_step`.
std::vector<Tick> ticks(double low, double high, double least_step, const PrefixedUnit& unit);

}  // namespace yeewave
