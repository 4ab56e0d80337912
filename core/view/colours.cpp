#include "core/view/colours.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/constants.hpp"
#include "core/scene/vec2.hpp"

namespace yeewave {
namespace {

using LinearRgb = std::array<double, 3>;

/// From Oklab (Ottosson, 2020), in which equal distances look about equally large.
LinearRgb from_oklab(double lightness, Vec2 ab) {
  const double l = std::pow(lightness + 0.3963377774 * ab.x + 0.2158037573 * ab.y, 3);
  const double m = std::pow(lightness - 0.1055613458 * ab.x - 0.0638541728 * ab.y, 3);
  const double s = std::pow(lightness - 0.0894841775 * ab.x - 1.2914855480 * ab.y, 3);
  return {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
          -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
          -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
}

/// A colour that sRGB lacks gives up chroma, never lightness.
Colour nearest_srgb(double lightness, Vec2 ab) {
  const auto outside = [](double channel) { return channel < 0 || channel > 1; };
  while (std::ranges::any_of(from_oklab(lightness, ab), outside)) ab = 0.99 * ab;
  Colour colour = 0xff;
  for (const double channel : from_oklab(lightness, ab)) {
    const double encoded =
        channel <= 0.0031308 ? 12.92 * channel : 1.055 * std::pow(channel, 1 / 2.4) - 0.055;
    colour = colour << 8 | static_cast<Colour>(std::lround(255 * encoded));
  }
  return colour;
}

/// Each pair holds the value at zero, then at full scale. Hues are in degrees.
ColourMap diverging(Vec2 lightness, Vec2 negative_hue, Vec2 positive_hue) {
  ColourMap map{};
  for (std::size_t n = 0; n < map.size(); ++n) {
    const double value = 2.0 * static_cast<double>(n) / (map.size() - 1) - 1;
    const double size = std::abs(value);
    const Vec2 hue = value < 0 ? negative_hue : positive_hue;
    const double chroma = 0.16 * std::sin(0.7 * kPi * size);
    map[n] = nearest_srgb(std::lerp(lightness.x, lightness.y, size),
                          chroma * direction(std::lerp(hue.x, hue.y, size)));
  }
  return map;
}

}  // namespace

const Inks& inks(Theme theme) {
  static constexpr Inks kLight{0xffffffff, 0xff1c2128, 0xff5f6975, 0xffb4bcc6, 0xff6e7781, 0xff0a7d6c};
  static constexpr Inks kDark{0xff16181d, 0xffe6e9ee, 0xff98a1ad, 0xff474e59, 0xff8b949e, 0xff3fd0b6};
  return theme == Theme::light ? kLight : kDark;
}

const ColourMap& colour_map(Theme theme) {
  static const ColourMap light = diverging({0.98, 0.42}, {235, 265}, {55, 20});
  static const ColourMap dark = diverging({0.16, 0.86}, {270, 220}, {15, 75});
  return theme == Theme::light ? light : dark;
}

Colour colour_of(const ColourMap& map, float value) {
  const float place = std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
  // Each entry takes an equal share of the range that reaches half an entry past both ends.
  constexpr float kHalf = 0.5F * (std::tuple_size_v<ColourMap> - 1);
  return map[static_cast<std::size_t>(place * kHalf + (kHalf + 0.5F))];
}

}  // namespace yeewave
