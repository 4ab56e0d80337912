#include "core/scene/units.hpp"

#include <cmath>
#include <random>

#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

TEST(Units, EverySpellingGivesTheSameBits) {
  for (const char* text : {"1.55 um", "1.55µm", "1.55 \u03bcm", " 1550  nm ", "1.55\u00a0UM", "+1.55e-3 mm",
                           "1.55e-6", ".000155cm"}) {
    EXPECT_EQ(parse_quantity(text, Unit::metre), 1.55e-6) << text;
  }
  for (const char* text : {"2.4 GHz", "2.4ghz", "2400 MHZ", "2400 mhz", "0.0024 THz"}) {
    EXPECT_EQ(parse_quantity(text, Unit::hertz), 2.4e9) << text;
  }
  EXPECT_EQ(parse_quantity("\u221230°", Unit::degree), -30);
}

TEST(Units, LetterCaseDecidesWhereItCan) {
  EXPECT_EQ(parse_quantity("5 mHz", Unit::hertz), 5e-3);
  EXPECT_EQ(parse_quantity("5 MM", Unit::metre), 5e-3);
  EXPECT_EQ(parse_quantity("5 PS", Unit::second), 5e-12);
  EXPECT_EQ(parse_quantity("5 mS/m", Unit::siemens_per_metre), 5e-3);
  EXPECT_EQ(parse_quantity("5 MS/m", Unit::siemens_per_metre), 5e6);
  EXPECT_THROW(parse_quantity("5 ms/m", Unit::siemens_per_metre), InputError);
}

TEST(Units, ARefusalNamesTheCause) {
  const auto why = [](const char* text) { return refusal([&] { parse_quantity(text, Unit::hertz); }); };
  EXPECT_THAT(why("1,5 GHz"), HasSubstr("comma"));
  EXPECT_THAT(why("3 ns"), HasSubstr("is a time; write a frequency"));
  EXPECT_THAT(why("3 rpm"), HasSubstr("unknown unit \"rpm\""));
  EXPECT_THAT(why("1e308 PHz"), HasSubstr("out of range"));
  for (const char* text : {"", "GHz", "nan", "inf Hz", "1e999"})
    EXPECT_THAT(why(text), HasSubstr("not a finite number"));
}

TEST(Units, FormatsWithThePrefixThatSuits) {
  EXPECT_EQ(format_quantity(1.55e-6, Unit::metre), "1.55 µm");
  EXPECT_EQ(format_quantity(1e-3, Unit::metre), "1 mm");
  EXPECT_EQ(format_quantity(999.99e6, Unit::hertz), "1 GHz");
  EXPECT_EQ(format_quantity(-0.0, Unit::second), "0 s");
  EXPECT_EQ(format_quantity(-30, Unit::degree), "-30°");
  EXPECT_EQ(format_si(-250e9, "V/m", 2), "-250 GV/m");
  EXPECT_EQ(format_si(1e-25, "W"), "1e-25 W");
  EXPECT_EQ(format_si(NAN, "W"), "nan W");
}

TEST(Units, ExactTextReadsBack) {
  std::mt19937_64 random(1);
  std::uniform_real_distribution<double> uniform(-1, 1);
  for (int n = 0; n < 20000; ++n) {
    const double value = uniform(random) * std::pow(10, 25 * uniform(random));
    ASSERT_EQ(parse_quantity(format_exact(value, Unit::metre), Unit::metre), value);
  }
  EXPECT_EQ(format_exact(2.1e-7, Unit::metre), "210 nm");
}

}  // namespace
}  // namespace yeewave
