#include "core/scene/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

struct Dimension {
  std::string_view symbol;
  std::string_view noun;
  std::string_view example;
};

/// By Unit.
constexpr std::array<Dimension, 6> kDimensions{{{"", "a plain number", "2.5"},
                                                {"m", "a length", "\"1.55 um\""},
                                                {"s", "a time", "\"3 ns\""},
                                                {"Hz", "a frequency", "\"2.4 GHz\""},
                                                {"S/m", "a conductivity", "\"5 mS/m\""},
                                                {"°", "an angle in degrees", "30"}}};

struct Prefix {
  std::string_view symbol;
  int exponent;
};

/// The first of each exponent is the one that is written. The micro sign and the Greek mu look alike.
constexpr std::array<Prefix, 15> kPrefixes{{{"a", -18},
                                            {"f", -15},
                                            {"p", -12},
                                            {"n", -9},
                                            {"\u00b5", -6},
                                            {"\u03bc", -6},
                                            {"u", -6},
                                            {"m", -3},
                                            {"c", -2},
                                            {"", 0},
                                            {"k", 3},
                                            {"M", 6},
                                            {"G", 9},
                                            {"T", 12},
                                            {"P", 15}}};

const Dimension& dimension(Unit unit) { return kDimensions.at(static_cast<std::size_t>(unit)); }

/// The power of ten that a unit such as "GHz" stands for.
std::optional<int> exponent_of(std::string_view typed, Unit unit) {
  if (unit == Unit::degree && (typed == "°" || same_word(typed, "deg") || same_word(typed, "degrees")))
    return 0;
  const std::string_view symbol = dimension(unit).symbol;
  if (unit == Unit::none || unit == Unit::degree || typed.size() < symbol.size()) return std::nullopt;
  const std::string_view head = typed.substr(0, typed.size() - symbol.size());
  const std::string_view tail = typed.substr(head.size());
  if (!same_word(tail, symbol)) return std::nullopt;
  std::optional<int> found;
  for (const Prefix& prefix : kPrefixes) {
    if (head == prefix.symbol && tail == symbol) return prefix.exponent;
    if (!same_word(head, prefix.symbol)) continue;
    // With the case lost, "mhz" can only be mega and "MM" only milli, but "ms/m" is either.
    if (found && unit == Unit::siemens_per_metre) return std::nullopt;
    if (!found || unit == Unit::hertz) found = prefix.exponent;
  }
  return found;
}

/// A number as its digits and its power of ten, so that a prefix moves the point without rounding.
struct Decimal {
  std::string digits;
  int exponent = 0;

  /// From the form "-1.55e-06".
  explicit Decimal(const std::string& number) : digits(number.substr(0, number.find('e'))) {
    if (digits.size() < number.size()) exponent = std::stoi(number.substr(digits.size() + 1));
  }
  double shifted(int places) const {
    const std::string text = fmt::format("{}e{}", digits, exponent + places);
    double value = NAN;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
  }
};

struct Reading {
  std::optional<double> number;
  std::string_view unit;
};

Reading split(std::string_view text) {
  text = trimmed(text);
  double sign = 1;
  if (constexpr std::string_view kMinus = "\u2212"; text.starts_with(kMinus)) {
    text.remove_prefix(kMinus.size());
    sign = -1;
  } else if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) return {};
  return {sign * number, trimmed(text.substr(static_cast<std::size_t>(end - text.data())))};
}

std::string fault_of(std::string_view text, const Reading& reading) {
  if (!reading.number) return "is not a finite number";
  if (reading.unit.starts_with(',')) return "has a comma, and decimals take a point";
  for (const Unit other : {Unit::metre, Unit::second, Unit::hertz, Unit::siemens_per_metre, Unit::degree}) {
    if (has_unit(text, other)) return fmt::format("is {}", dimension(other).noun);
  }
  return fmt::format("has the unknown unit {}", in_quotes(reading.unit));
}

/// The prefix that leaves one to three digits before the point, if there is one.
const Prefix* prefix_for(double value) {
  if (!std::isfinite(value)) return nullptr;
  const int decade = Decimal(fmt::format("{:.16e}", value * (1 + 1e-15))).exponent;
  const int exponent = 3 * static_cast<int>(std::floor(decade / 3.0));
  const auto* found =
      std::ranges::find_if(kPrefixes, [&](const Prefix& prefix) { return prefix.exponent == exponent; });
  return found == kPrefixes.end() ? nullptr : found;
}

double shifted(double value, int places) { return Decimal(fmt::format("{}", value)).shifted(places); }

}  // namespace

double parse_quantity(std::string_view text, Unit unit) {
  const Reading reading = split(text);
  if (reading.number && reading.unit.empty()) return *reading.number;
  if (const std::optional<int> exponent = exponent_of(reading.unit, unit)) {
    const double value = shifted(reading.number.value_or(NAN), *exponent);
    if (std::isfinite(value)) return value;
    throw InputError(fmt::format("{} is out of range; check its exponent", in_quotes(text)));
  }
  throw InputError(fmt::format("{} {}; write {}, such as {}", in_quotes(text), fault_of(text, reading),
                               dimension(unit).noun, dimension(unit).example));
}

bool has_unit(std::string_view text, Unit unit) { return exponent_of(split(text).unit, unit).has_value(); }

std::string format_exact(double value, Unit unit) {
  if (value == 0) return "0";
  if (unit == Unit::none || unit == Unit::degree) return fmt::format("{}", value);
  // A number that needs all 17 digits may not survive the move of its point.
  if (const Prefix* prefix = prefix_for(value)) {
    const double scaled = shifted(value, -prefix->exponent);
    if (shifted(scaled, prefix->exponent) == value) {
      return fmt::format("{} {}{}", scaled, prefix->symbol, dimension(unit).symbol);
    }
  }
  return fmt::format("{} {}", value, dimension(unit).symbol);
}

std::string format_quantity(double value, Unit unit, int digits) {
  if (unit == Unit::none || unit == Unit::degree) {
    return fmt::format("{:.{}g}{}", value, digits, dimension(unit).symbol);
  }
  return format_si(value, dimension(unit).symbol, digits);
}

std::string format_si(double value, std::string_view symbol, int digits) {
  // Rounding comes first, since it can carry into the next prefix.
  const std::string rounded = fmt::format("{:.{}e}", value + 0.0, digits - 1);
  const Prefix* prefix = std::isfinite(value) ? prefix_for(Decimal(rounded).shifted(0)) : nullptr;
  if (prefix == nullptr) return std::string(trimmed(fmt::format("{:.{}g} {}", value, digits, symbol)));
  return std::string(
      trimmed(fmt::format("{} {}{}", Decimal(rounded).shifted(-prefix->exponent), prefix->symbol, symbol)));
}

}  // namespace yeewave
