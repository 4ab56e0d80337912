#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

class Resonators : public Measuring {
 protected:
  struct Answer {
    double frequency;
    double q;
  };

  /// The monitor must find these and nothing else.
  static void expect_modes(const MonitorResult& found, const std::vector<Answer>& answers, Answer within) {
    ASSERT_EQ(found["frequency"].values.size(), answers.size())
        << testing::PrintToString(found["wavelength"].values);
    for (std::size_t n = 0; n < answers.size(); ++n) {
      expect_within(fmt::format("f = {}", answers[n].frequency),
                    found["frequency"].values[n] / kC / answers[n].frequency - 1, within.frequency);
      expect_within(fmt::format("Q = {}", answers[n].q), found["q"].values[n] / answers[n].q - 1, within.q);
    }
  }
};

TEST_P(Resonators, Ring) {
  if (is_emulated()) GTEST_SKIP() << "the GPU walker takes a minute over this on a processor";
  Simulation simulation = finished(scene_of(R"(
    materials.core.index = 3.4
    domain = { size = [12, 12], cell = 0.05 }
    shapes = [{ type = "ring", center = [0, 0], inner_radius = 1, outer_radius = 2, material = "core" }]
    sources = [{ type = "point", position = [1.1, 0], waveform = <> }]
    monitors = [{ name = "m", type = "resonances", position = [1.1, 0], band = [<>, <>] }])",
                                            gaussian(0.15, 0.1), 0.1 * kC, 0.2 * kC));
  const Results results = simulation.results();
  EXPECT_THAT(results.warnings, IsEmpty());
  expect_modes(results["m"], {{0.1181917, 77.26}, {0.1474310, 343.92}, {0.1757794, 1634.2}}, {1e-3, 0.02});
  // The field would take 27,000 a/c to die away.
  EXPECT_LT(simulation.time() * kC, 1000);
}

TEST_P(Resonators, CavityInAHoleyGuide) {
  if (is_emulated()) GTEST_SKIP() << "the GPU walker is too slow for this on a processor";
  const Results results = measure(scene_of(R"(
    materials.core.epsilon = 13
    domain = { size = [12, 6], cell = 0.05, polarization = "Hz" }
    shapes = [{ type = "rectangle", center = [0, 0], size = [20, 1.2], material = "core" },
              { type = "circle", center = [0.7, 0], radius = 0.36, material = "vacuum", repeat = { count = 3, step = [1, 0] } },
              { type = "circle", center = [-0.7, 0], radius = 0.36, material = "vacuum", repeat = { count = 3, step = [-1, 0] } }]
    sources = [{ type = "point", position = [0, 0], waveform = <> }]
    monitors = [{ name = "m", type = "resonances", position = [0, 0], band = [<>, <>] }])",
                                           gaussian(0.25, 0.1), 0.21 * kC, 0.29 * kC));
  expect_modes(results["m"], {{0.2350, 381}}, {0.003, 0.05});
}

TEST_P(Resonators, DefectInARodLattice) {
  if (is_emulated()) GTEST_SKIP() << "the GPU walker is too slow for this on a processor";
  const Results results = results_of(scene_of(R"(
    materials.rod.epsilon = 12
    domain = { size = [8, 8], cell = 0.05 }
    shapes = [{ type = "circle", center = [-3, -3], radius = 0.2, material = "rod", repeat = { count = [7, 7], step = [[1, 0], [0, 1]] } },
              { type = "circle", center = [0, 0], radius = 0.3, material = "vacuum" }]
    sources = [{ type = "point", position = [0.1, 0.05], waveform = <> }]
    monitors = [{ name = "m", type = "resonances", position = [0.05, 0.1], band = [<>, <>] }])",
                                              gaussian(0.35, 0.1), 0.2807 * 1.01 * kC, 0.4172 * 0.99 * kC));
  ASSERT_EQ(results["m"]["frequency"].values.size(), 1)
      << testing::PrintToString(results["m"]["wavelength"].values);
  expect_within("defect", results["m"]["frequency"].values[0] / kC / 0.3757 - 1, 0.01);
}

/// The gap lies between the first band's top, at M, and the second's bottom, at X. Two by two periods hold
/// both.
TEST_P(Resonators, GapOfARodLattice) {
  const Results results = results_of(scene_of(R"(
    materials.rod.epsilon = 12
    domain = { size = [2, 2], cell = 0.05, boundary = "periodic" }
    run.duration = <>
    shapes = [{ type = "circle", center = [-0.5, -0.5], radius = 0.2, material = "rod", repeat = { count = [2, 2], step = [[1, 0], [0, 1]] } }]
    sources = [{ type = "point", position = [0.31, 0.17], waveform = <> }]
    monitors = [{ name = "m", type = "resonances", position = [0.23, 0.39], band = [<>, <>] }])",
                                              300 / kC, gaussian(0.35, 0.2), 0.26 * kC, 0.45 * kC));
  const std::vector<double>& found = results["m"]["frequency"].values;
  ASSERT_EQ(found.size(), 2);
  expect_within("lower edge", found[0] / kC / 0.2807 - 1, 0.01);
  expect_within("upper edge", found[1] / kC / 0.4172 - 1, 0.01);
  EXPECT_GT(results["m"]["q"].values[0], 1e5);
}

TEST_P(Resonators, OpenSpaceHasNone) {
  const Results results = results_of(scene_of(R"(
    domain = { size = [3, 3], cell = 0.05 }
    run.duration = <>
    sources = [{ type = "point", position = [0, 0], waveform = <> }]
    monitors = [{ name = "m", type = "resonances", position = [1, 0.3], band = [<>, <>] }])",
                                              60 / kC, gaussian(0.8, 0.6), 0.4 * kC, 1.2 * kC));
  EXPECT_THAT(results["m"]["frequency"].values, IsEmpty());
}

YEEWAVE_ON_EVERY_DEVICE(Resonators);

}  // namespace
}  // namespace yeewave::test
