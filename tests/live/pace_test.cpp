#include "core/live/pace.hpp"

#include <gtest/gtest.h>

#include "core/scene/constants.hpp"

namespace yeewave {
namespace {

TEST(NaturalPace, LetsTheEyeFollowAtAnySizeAndFrequency) {
  for (const double size : {1e-6, 1.0, 1e3}) {
    for (const double wavelengths : {0.01, 1.0, 20.0, 400.0}) {
      const double frequency = kLightSpeed * wavelengths / size;
      const Scene scene{.domain = {.size = {size, size}},
                        .sources = {{.waveform = {.frequency = {frequency}}}}};
      const Summary summary{.dt = size / 8000 / kLightSpeed};
      const double periods_per_second = natural_pace(scene, summary) * summary.dt * frequency;
      EXPECT_GT(periods_per_second, 0.1) << wavelengths;
      EXPECT_LT(periods_per_second, 6.01) << wavelengths;
    }
  }
  EXPECT_GT(natural_pace({.domain = {.size = {1, 1}}}, {.dt = 1e-11}), 0);
}

TEST(Pacer, KeepsAPaceOfLessThanAStepAFrame) {
  Pacer pacer(2.5, 0);
  std::int64_t steps = 0;
  for (int frame = 1; frame <= 606; ++frame) steps += pacer.take(frame / 60.0, 100);
  EXPECT_EQ(steps, 25);
}

TEST(Pacer, DoesNotRaceAfterAStall) {
  Pacer pacer(1000, 0);
  EXPECT_LT(pacer.take(60, 1'000'000), 200);
  EXPECT_EQ(pacer.take(60, 1'000'000), 0);
  EXPECT_EQ(Pacer(kFlatOut, 0).take(0, 77), 77);
}

TEST(Batcher, SettlesOnTenMillisecondsUnlessThatIsTooFewStepsToBeFast) {
  const auto settled = [](double rate) {
    Batcher batcher;
    for (int n = 0; n < 20; ++n)
      batcher.record(batcher.steps(), 2e-5 + static_cast<double>(batcher.steps()) / rate);
    return batcher.steps();
  };
  EXPECT_NEAR(settled(1e6), 10'000, 200);
  EXPECT_EQ(settled(300), 16);
  EXPECT_EQ(settled(2), 1);
}

TEST(RateMeter, IsExactInSlowMotion) {
  RateMeter meter(0);
  EXPECT_EQ(meter.rate(), 0);
  for (int tenth = 1; tenth <= 50; ++tenth) meter.record(tenth % 8 == 0 ? 1 : 0, tenth / 10.0);
  EXPECT_NEAR(meter.rate(), 1.25, 1e-9);
}

}  // namespace
}  // namespace yeewave
