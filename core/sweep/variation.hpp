// The values that a sweep gives to its keys.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/units.hpp"

namespace yeewave {

inline constexpr std::int64_t kMostCases = 100'000;

struct Variation {
  /// A path as set_value() takes it.
  std::string key;
  /// A range "FROM:TO", or a list "A,B,C".
  std::string values;
  /// How many values a range has, both ends included; 0 if it was not given.
  std::int64_t count = 0;

  bool is_range() const;
};

/// Keys advance together, or give every combination with the last key running fastest.
enum class Combine { together, grid };

/// A key and its value in each case.
struct VariedKey {
  std::string key;
  /// As set_value() takes them.
  std::vector<std::string> texts;
  /// In SI units; empty unless every value is a number, and all are of one kind.
  std::vector<double> numbers;
  Unit unit = Unit::none;
};

struct CaseTable {
  std::vector<VariedKey> keys;
  /// The length of each key's range or list for a grid, and else only the number of cases.
  std::vector<std::int64_t> shape;
};

/// Throws InputError for a bad key, value or count.
CaseTable tabulate(const Scene& scene, const std::vector<Variation>& variations, Combine combine);

}  // namespace yeewave
