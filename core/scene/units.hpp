// Quantities as people write them: "1.55 um", "2.4GHz".
#pragma once

#include <string>
#include <string_view>

namespace yeewave {

enum class Unit { none, metre, second, hertz, siemens_per_metre, degree };

/// The value in SI units. A bare number is taken as SI. Throws InputError, with the remedy.
double parse_quantity(std::string_view text, Unit unit);

/// Whether text such as "1.55 um" ends in this unit, with or without a prefix.
bool has_unit(std::string_view text, Unit unit);

/// The shortest text that parse_quantity() reads back as the same number.
std::string format_exact(double value, Unit unit);

/// With the prefix that suits it, to `digits` significant digits: "1.55 µm".
std::string format_quantity(double value, Unit unit, int digits = 4);

/// The same for any symbol: format_si(2.4e9, "V/m") is "2.4 GV/m".
std::string format_si(double value, std::string_view symbol, int digits = 4);

}  // namespace yeewave
