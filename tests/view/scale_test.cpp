// Colours, ticks and the automatic scale.
#include <gmock/gmock.h>

#include <cmath>

#include "core/view/colour_scale.hpp"
#include "core/view/colours.hpp"
#include "core/view/ticks.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;

int channel(Colour colour, int shift) { return static_cast<int>(colour >> shift & 0xff); }

/// CIE L*: another measure of lightness than the one that the map is built on.
double lightness(Colour colour) {
  const auto linear = [&](int shift) {
    const double value = channel(colour, shift) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  const double luminance = 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  return luminance > 0.008856 ? 116 * std::cbrt(luminance) - 16 : 903.3 * luminance;
}

std::vector<std::string> labels(const std::vector<Tick>& all) {
  std::vector<std::string> result;
  for (const Tick& tick : all) {
    if (!tick.label.empty()) result.push_back(tick.label);
  }
  return result;
}

TEST(ColourMap, ChangesLightnessEvenlyAndEquallyForBothSigns) {
  for (const Theme theme : {Theme::light, Theme::dark}) {
    const auto at = [&](double value) { return lightness(colour_of(colour_map(theme), value)); };
    EXPECT_GT(std::abs(at(1) - at(0)), 60);
    for (int tenths = 1; tenths <= 10; ++tenths) {
      const double value = tenths / 10.0;
      EXPECT_NEAR(at(value), at(-value), 4) << value;
      EXPECT_NEAR(at(value), std::lerp(at(0), at(1), value), 4) << value;
    }
  }
}

TEST(ColourMap, IsBlueThenGreyThenRedAndHoldsItsEnds) {
  for (const Theme theme : {Theme::light, Theme::dark}) {
    const ColourMap& map = colour_map(theme);
    const auto redness = [&](float value) {
      return channel(colour_of(map, value), 16) - channel(colour_of(map, value), 0);
    };
    EXPECT_LT(redness(-0.5), -50);
    EXPECT_EQ(redness(0), 0);
    EXPECT_GT(redness(0.5), 50);
    EXPECT_EQ(colour_of(map, 1e30F), map.back());
    EXPECT_EQ(colour_of(map, -INFINITY), map.front());
    EXPECT_EQ(colour_of(map, NAN), colour_of(map, 0));
  }
}

TEST(Ticks, AreRoundNumbersInAUnitThatSuitsThem) {
  const PrefixedUnit unit = unit_for(0.3, "m");
  EXPECT_EQ(unit.symbol, "mm");
  EXPECT_THAT(labels(ticks(-0.3, 0.3, 0.12, unit)), ElementsAre("−200", "0", "200"));
  EXPECT_THAT(labels(ticks(0.1, 0.101, 4e-4, unit)), ElementsAre("100.0", "100.5", "101.0"));
  EXPECT_EQ(unit_for(1e-6, "m").symbol, "µm");
  EXPECT_EQ(unit_for(0, "V/m").symbol, "V/m");
  EXPECT_EQ(unit_for(1e-30, "s").symbol, "1e-30 s");
}

TEST(Ticks, AreLeftOutWhereTheyCouldNotBeToldApart) {
  EXPECT_TRUE(ticks(1e9, 1e9 + 1e-6, 1e-7, unit_for(1e9, "m")).empty());
  EXPECT_TRUE(ticks(0, 0, 0, {}).empty());
}

TEST(ColourScale, IgnoresASingularityAndThePlacesThatTheWaveHasNotReached) {
  std::vector<float> field(400'000);
  for (int n = 0; n < 3000; ++n) field[n] = 5 * std::sin(0.1F * static_cast<float>(n));
  field[1500] = 900;
  EXPECT_NEAR(crest_level(field), 5, 0.1);
  EXPECT_EQ(crest_level(std::vector<float>(10)), 0);
  EXPECT_EQ(colour_limit(0), 1);
  EXPECT_DOUBLE_EQ(colour_limit(2300), 2500);
}

TEST(SteadyScale, HoldsThroughTheBeatsOfAStandingWave) {
  SteadyScale scale;
  EXPECT_DOUBLE_EQ(scale.follow(3.9, 0), 4);
  for (int frame = 0; frame < 1000; ++frame)
    ASSERT_DOUBLE_EQ(scale.follow(3.9 * std::abs(std::cos(0.1 * frame)), 0.016), 4);
}

TEST(SteadyScale, LetsAPulseFadeButFollowsASourceThatWasTurnedDown) {
  SteadyScale scale;
  const auto settle = [&] {
    for (int frame = 0; frame < 5000; ++frame) scale.follow(1e-3, 0.016);
    return scale.follow(1e-3, 0);
  };
  scale.follow(100, 0);
  EXPECT_THAT(settle(), testing::AllOf(testing::Gt(1), testing::Lt(10)));
  scale.forget_peak();
  EXPECT_LT(settle(), 2e-3);
}

}  // namespace
}  // namespace yeewave
