#include "core/analysis/harmonic_inversion.hpp"

#include <gtest/gtest.h>

#include <random>

#include "core/scene/constants.hpp"

namespace yeewave {
namespace {

/// Rounded to float, as a device gives it.
std::vector<double> ringing(const std::vector<Harmonic>& harmonics, std::size_t length) {
  std::vector<double> signal(length);
  for (std::size_t n = 0; n < length; ++n) {
    const auto t = static_cast<double>(n);
    for (const Harmonic& h : harmonics)
      signal[n] += h.amplitude * std::exp(-h.decay * t) * std::cos(h.frequency * (kTwoPi * t + 1e3));
    signal[n] = static_cast<float>(signal[n]);
  }
  return signal;
}

void expect_found(const Inversion& found, const std::vector<Harmonic>& wanted) {
  EXPECT_FALSE(found.is_incomplete);
  ASSERT_EQ(found.harmonics.size(), wanted.size());
  for (std::size_t n = 0; n < wanted.size(); ++n) {
    EXPECT_NEAR(found.harmonics[n].frequency / wanted[n].frequency, 1, 1e-6);
    EXPECT_NEAR(found.harmonics[n].decay / wanted[n].decay, 1, 0.01);
    EXPECT_NEAR(found.harmonics[n].amplitude / wanted[n].amplitude, 1, 0.01);
    EXPECT_LT(found.harmonics[n].error, 1e-5);
  }
}

TEST(HarmonicInversion, PartsLinesThatAFourierTransformCannot) {
  const std::vector<Harmonic> inside{{0.01, 3e-4, 1}, {0.01005, 1e-5, 0.3}, {0.012, 1e-6, 0.01}};
  std::vector<Harmonic> all = inside;
  all.push_back({0.03, 0, 5});
  expect_found(invert_harmonics(ringing(all, 10'000), {0.008, 0.014}, 1e-7), inside);
}

TEST(HarmonicInversion, TakesALongTrace) {
  const std::vector<Harmonic> lines{{0.02, 1e-3, 1}, {0.025, 1e-8, 1}};
  expect_found(invert_harmonics(ringing(lines, 1'000'000), {0.01, 0.03}, 3e-8), lines);
}

TEST(HarmonicInversion, SplitsACrowdedBand) {
  std::vector<Harmonic> comb(150);
  for (int n = 0; n < 150; ++n) comb[n] = {0.0101 + 1.3e-4 * n + 2e-5 * std::sin(n), 1e-5, 1};
  expect_found(invert_harmonics(ringing(comb, 60'000), {0.01, 0.03}, 1e-6), comb);
}

TEST(HarmonicInversion, FindsNothingInNoise) {
  std::mt19937 random(1);
  std::normal_distribution<double> noise;
  std::vector<double> signal(20'000);
  for (double& value : signal) value = noise(random);
  EXPECT_TRUE(invert_harmonics(signal, {0.01, 0.03}, 1e-7).harmonics.empty());
}

TEST(HarmonicInversion, SaysThatATraceIsTooShort) {
  EXPECT_TRUE(invert_harmonics(ringing({{0.02, 0, 1}}, 50), {0.01, 0.03}, 1e-7).is_incomplete);
}

}  // namespace
}  // namespace yeewave
