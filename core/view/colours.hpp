// The colours of a figure, in a light and a dark theme.
#pragma once

#include <array>
#include <cstdint>

namespace yeewave {

enum class Theme { light, dark };

/// 0xAARRGGBB in sRGB, not premultiplied.
using Colour = std::uint32_t;

constexpr Colour with_alpha(Colour colour, double alpha) {
  return (colour & 0xffffffU) | static_cast<Colour>(alpha * 255) << 24;
}

struct Inks {
  Colour page;
  Colour text;
  Colour faint_text;
  Colour rule;
  Colour metal;
  Colour accent;
};

const Inks& inks(Theme theme);

/// From -1 to +1. The length is odd, so that zero has an entry of its own.
using ColourMap = std::array<Colour, 511>;

/// Blue for negative and red for positive. Perceived lightness moves away from the page's in proportion to
/// the value's size, and equally for both signs.
const ColourMap& colour_map(Theme theme);

/// Values beyond ±1 take the colour of the end, and NaN that of zero.
Colour colour_of(const ColourMap& map, float value);

}  // namespace yeewave
