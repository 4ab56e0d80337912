// What each kind of source and waveform gives in absolute units.
#include <numeric>

#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

using Sources = Measuring;

const std::string kSine = R"({ type = "sine", wavelength = 1 })";

Scene open_space(const char* polarization, const std::string& source, const std::string& waveform) {
  return scene_of(R"(
    domain = { size = [2.5, 2.5], cell = 0.025, polarization = "<>" }
    sources = [{ <>, waveform = <> }]
    monitors = [{ name = "line", type = "field", center = [0.61, 0], size = [0, 1], wavelengths = [1] },
                { name = "box", type = "flux", center = [0.01, 0], size = [1.73, 1.5], wavelengths = [1] },
                { name = "far", type = "far_field", center = [0, 0.1], size = [1.5, 1.61], wavelengths = [1] }])",
                  polarization, source, waveform);
}

TEST_P(Sources, AnyWaveformGivesTheSteadyStateOfALineCurrent) {
  for (const std::string polarization : kPolarizations) {
    for (const std::string& waveform :
         {kSine, gaussian(0.8, 1.2), std::string(R"({ type = "ricker", wavelength = 1.2 })")}) {
      SCOPED_TRACE(polarization + waveform);
      const Results results = measure(open_space(
          polarization.c_str(),
          fmt::format(R"(type = "point", position = [0, 0], amplitude = 2, phase = 50, delay = {})",
                      0.3 / kC),
          waveform));
      const bool is_ez = polarization == "Ez";
      const double impedance = is_ez ? kImpedance0 : 1 / kImpedance0;
      const Complex current = std::polar(2.0, radians(50) - kTwoPi * 0.3);
      const MonitorResult& line = results["line"];
      ASSERT_EQ(line[polarization].shape, (std::vector<std::size_t>{1, 41, 1}));
      for (std::size_t n = 0; n < 41; ++n) {
        const Vec2 point{line["x"].values[0], line["y"].values[n]};
        const double kr = kTwoPi * length(point);
        EXPECT_LT(
            std::abs(line[polarization].complex_at(n) / (-kPi / 2 * impedance * current * hankel(0, kr)) -
                     1.0),
            0.015);
        const Complex circling = Complex{0, is_ez ? -kPi / 2 : kPi / 2} * current * hankel(1, kr);
        EXPECT_LT(std::abs(line[is_ez ? "Hy" : "Ey"].complex_at(n) / circling - normalized(point).x), 0.015);
      }
      EXPECT_NEAR(results["box"]["power"].values[0] / (kPi * impedance), 1, 0.01);
      EXPECT_NEAR(results["box"]["fraction"].values[0], 1, 1e-3);
    }
  }
}

TEST_P(Sources, FarFieldOfTwoCurrents) {
  for (const char* polarization : kPolarizations) {
    for (const int step : {0, 90}) {
      const Results results = measure(open_space(
          polarization,
          fmt::format(
              R"(type = "point", position = [-0.25, 0], repeat = {{ count = 2, step = [0.5, 0] }}, phase_step = {})",
              step),
          step == 0 ? gaussian(1, 0.5) : kSine));
      const double peak = polarization[0] == 'E' ? kImpedance0 / 2 : 0.5 / kImpedance0;
      std::vector<double> exact;
      for (const double angle : results["far"]["angle"].values)
        exact.push_back(peak * std::pow(std::cos((kPi * direction(angle).x + radians(step)) / 2), 2));
      const std::vector<double>& found = results["far"]["intensity"].values;
      const std::string name = fmt::format("{}, {}°", polarization, step);
      expect_within("pattern, " + name, largest_difference(found, exact) / peak, 0.02);
      expect_within("integral, " + name,
                    std::accumulate(found.begin(), found.end(), 0.0) * kTwoPi / 360 /
                            results["box"]["power"].values[0] -
                        1,
                    0.01);
    }
  }
}

TEST_P(Sources, AllThatCurrentsDeliverLeavesABox) {
  for (const char* polarization : kPolarizations) {
    for (
        const char* source :
        {R"(type = "point", position = [0.013, 0.1], component = "x")",
         R"(type = "point", position = [0, 0], component = "y", repeat = { count = 3, step = [0.1, 0.2] }, phase_step = 70)",
         R"(type = "line", from = [-0.3, -0.5], to = [0.1, 0.4], steer = 25, phase = 20)"}) {
      EXPECT_NEAR(measure(open_space(polarization, source, gaussian(1.1, 0.4)))["box"]["fraction"].values[0],
                  1, 2e-3)
          << polarization << source;
    }
  }
}

TEST_P(Sources, AllOfABeamCrossesASlantedLine) {
  for (const char* polarization : kPolarizations) {
    const Results results = measure(scene_of(R"(
      domain = { size = [8, 10], cell = 0.07, polarization = "<>" }
      sources = [{ type = "beam", position = [-1, 0], angle = 15, waist = 1.3, focus = 1, amplitude = 2, waveform = <> }]
      monitors = [{ name = "m", type = "flux", from = [3, -5], to = [0.5, 5], frequencies = <> }])",
                                             polarization, gaussian(1, 0.3), range(0.9, 1.1, 3)));
    EXPECT_LT(furthest(results["m"]["fraction"], 1), 2e-3) << polarization;
  }
}

YEEWAVE_ON_EVERY_DEVICE(Sources);

}  // namespace
}  // namespace yeewave::test
