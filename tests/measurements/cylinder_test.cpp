// Scattering by a cylinder, against the series.
#include <algorithm>

#include "core/model/media.hpp"
#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

using Cylinder = Measuring;

constexpr double kRadius = 0.5;

/// Jₙ'(z) / Jₙ(z), by the downward recurrence, which holds for a metal's complex argument too.
Complex log_derivative(int order, Complex z) {
  Complex ratio = 0;
  for (int n = order + 60; n > order; --n) ratio = 1.0 / (2.0 * n / z - ratio);
  return 1.0 * order / z - ratio;
}

struct Widths {
  std::vector<double> scattering;
  std::vector<double> extinction;
};

Widths series(const Material& material, Polarization polarization, const std::vector<double>& frequencies) {
  const bool is_ez = polarization == Polarization::ez;
  Widths widths;
  for (const double frequency : frequencies) {
    const double k = kTwoPi * frequency / kC;
    const double x = k * kRadius;
    const Complex m = refractive_index(material, frequency);
    double scattering = 0;
    double extinction = 0;
    for (int n = 0; n < 20; ++n) {
      const Complex h = hankel(n, x);
      const Complex slope = n / x * h - hankel(n + 1, x);
      const Complex inside = log_derivative(n, m * x) * (is_ez ? m : 1.0 / m);
      const Complex a = !material.pec ? (slope.real() - inside * h.real()) / (slope - inside * h)
                        : is_ez       ? h.real() / h
                                      : slope.real() / slope;
      scattering += (n == 0 ? 4 : 8) / k * std::norm(a);
      extinction += (n == 0 ? 4 : 8) / k * a.real();
    }
    widths.scattering.push_back(scattering);
    widths.extinction.push_back(extinction);
  }
  return widths;
}

Scene cylinder(const char* polarization, const std::string& material, int cells, double size = 2) {
  return scene_of(R"(
    materials.glass.index = 2
    materials.metal.drude = [{ plasma = <>, damping = <> }]
    domain = { size = [<>, <>], cell = <>, polarization = "<>" }
    shapes = [{ type = "circle", center = [0, 0], radius = 0.5, material = "<>" }]
    sources = [{ type = "plane_wave", center = [0, 0], size = [1.2, 1.2], waveform = <> }]
    monitors = [{ name = "m", type = "scattering", frequencies = <> }])",
                  3 * kC, 0.3 * kC, size, size, 1.0 / cells, polarization, material, gaussian(0.7, 0.6),
                  range(0.4, 1, 13));
}

Widths series(const Scene& scene, const Results& results) {
  return series(media_of(scene).materials[1], scene.domain.polarization, results["m"]["frequency"].values);
}

TEST(CylinderSeries, GivesTheKnownWidths) {
  const Material glass{.index = 2};
  const std::vector frequencies{0.4 * kC, 0.7 * kC, kC};
  EXPECT_LT(largest_difference(series(glass, Polarization::ez, frequencies).scattering,
                               {4.52531, 3.39123, 1.69911}),
            1e-5);
  EXPECT_LT(largest_difference(series(glass, Polarization::hz, frequencies).extinction,
                               {2.52054, 3.55064, 1.24807}),
            1e-5);
}

TEST_P(Cylinder, Mie) {
  for (const char* polarization : kPolarizations) {
    std::vector<double> errors;
    for (const int cells : {20, 40}) {
      const Scene scene = cylinder(polarization, "glass", cells);
      const Results results = measure(scene);
      errors.push_back(relative_l2(results["m"]["scattering"].values, series(scene, results).scattering));
      EXPECT_LT(largest(results["m"]["absorption"].values), 5e-3);
    }
    expect_within(fmt::format("40 cells, {}", polarization), errors[1], 0.01);
    expect_within(fmt::format("40 cells over 20, {}", polarization), errors[1] / errors[0], 0.3);
  }
}

TEST_P(Cylinder, Metal) {
  if (is_emulated()) GTEST_SKIP() << "the GPU walker takes a minute over this on a processor";
  for (const char* material : {"pec", "metal"}) {
    for (const char* polarization : kPolarizations) {
      const Scene scene = cylinder(polarization, material, 160, 1.4);
      const Results results = measure(scene);
      const Widths exact = series(scene, results);
      expect_within(fmt::format("scattering, {}, {}", material, polarization),
                    relative_l2(results["m"]["scattering"].values, exact.scattering), 0.05);
      expect_within(fmt::format("extinction, {}, {}", material, polarization),
                    relative_l2(results["m"]["extinction"].values, exact.extinction), 0.05);
    }
  }
}

TEST_P(Cylinder, TheFarFieldOfAnObliqueWaveSumsToTheWidth) {
  Scene scene = cylinder("Hz", "glass", 30);
  scene.sources[0].angle = 30;
  scene.monitors.push_back({.type = MonitorType::far_field,
                            .name = "far",
                            .center = Vec2{},
                            .size = Vec2{1.6, 1.6},
                            .frequencies = {{{0.4 * kC}}}});
  const Results results = measure(scene);
  const std::vector<double>& intensity = results["far"]["intensity"].values;
  EXPECT_EQ(std::ranges::max_element(intensity) - intensity.begin(), 30);
  double power = 0;
  for (const double value : intensity) power += value * kTwoPi / 360;
  EXPECT_NEAR(power / (kImpedance0 / 2) / 2.52054, 1, 0.01);
  EXPECT_NEAR(results["m"]["scattering"].values[0] / 2.52054, 1, 0.01);
}

YEEWAVE_ON_EVERY_DEVICE(Cylinder);

}  // namespace
}  // namespace yeewave::test
