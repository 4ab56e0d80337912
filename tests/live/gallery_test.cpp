// Each scene of the gallery shows what its heading says.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "core/engine/run.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/live/host_devices.hpp"

namespace yeewave {
namespace {

using testing::IsEmpty;

Scene gallery_scene(const std::string& name) {
  return load_scene(YEEWAVE_SOURCE_DIR "/resources/scenes/" + name + ".toml");
}

Results measured(const Scene& scene) {
  Simulation simulation(scene, find_device("cpu"));
  EXPECT_THAT(simulation.summary().warnings, IsEmpty());
  EXPECT_THAT(run_to_end(simulation).warnings, IsEmpty());
  Results results = simulation.results();
  EXPECT_THAT(results.warnings, IsEmpty());
  return results;
}

Results measured(const std::string& name) { return measured(gallery_scene(name)); }

double fraction(const MonitorResult& flux) { return flux["fraction"].values.at(0); }

/// The value on `axis` at which a dataset is largest.
double peak_of(const MonitorResult& monitor, const char* dataset, const char* axis) {
  const std::vector<double>& values = monitor[dataset].values;
  return monitor[axis].values.at(std::ranges::max_element(values) - values.begin());
}

std::vector<double> intensity(const MonitorResult& field) {
  std::vector<double> values(field["Ez"].values.size() / 2);
  for (std::size_t n = 0; n < values.size(); ++n) values[n] = std::norm(field["Ez"].complex_at(n));
  return values;
}

TEST(Gallery, DoubleSlitIsDarkWhereThePathsDifferByHalfAWave) {
  const MonitorResult screen = measured("double-slit")["screen"];
  const std::vector<double> bright = intensity(screen);
  const double y = screen["y"].values[std::ranges::min_element(bright) - bright.begin()];
  EXPECT_NEAR(std::abs(length({0.338, y + 0.03}) - length({0.338, y - 0.03})), 0.01, 3e-4);
}

TEST(Gallery, LensRaisesTheFieldAtItsFocus) {
  Scene scene = gallery_scene("lens");
  const auto crest = [&] { return std::ranges::max(measured(scene)["focus"]["Ez"].values); };
  const double focused = crest();
  scene.shapes.clear();
  EXPECT_GT(focused, 2.5 * crest());
}

TEST(Gallery, GlassKeepsABeamBeyondTheCriticalAngle) {
  EXPECT_NEAR(fraction(measured("total-internal-reflection")["escaping"]), 0, 0.01);
}

TEST(Gallery, BrewstersAngleLetsOnePolarizationThrough) {
  Scene scene = gallery_scene("brewster-angle");
  EXPECT_NEAR(fraction(measured(scene)["transmitted"]), 1, 0.02);
  scene.domain.polarization = Polarization::ez;
  EXPECT_NEAR(fraction(measured(scene)["transmitted"]), 1 - std::pow(std::cos(2 * std::atan(1.5168)), 2),
              0.03);
}

TEST(Gallery, QuarterWaveLayersReflectAsTheirAdmittanceSays) {
  const auto reflectance = [](double admittance) { return std::pow((1 - admittance) / (1 + admittance), 2); };
  EXPECT_NEAR(std::ranges::min(measured("anti-reflection-coating")["reflected"]["fraction"].values),
              reflectance(1.9963 * 1.9963 / 3.4757), 5e-4);
  EXPECT_NEAR(std::ranges::max(measured("bragg-mirror")["reflected"]["fraction"].values), reflectance(256),
              1e-3);
}

TEST(Gallery, GratingSendsItsPowerIntoTheFirstOrders) {
  const MonitorResult orders = measured("grating")["orders"];
  EXPECT_EQ(std::abs(peak_of(orders, "fraction", "order")), 1);
  EXPECT_NEAR(std::abs(peak_of(orders, "fraction", "angle")), std::asin(1 / 2.5) / radians(1), 0.2);
  EXPECT_NEAR(std::ranges::max(orders["fraction"].values), 4 / (kPi * kPi), 0.03);
}

TEST(Gallery, CylinderScattersAsMiesSeriesSays) {
  const MonitorResult widths = measured("mie-cylinder")["widths"];
  const double k = kTwoPi / widths["wavelength"].values.back();
  const double x = k * 0.015;
  const auto j = [](int n, double at) { return std::cyl_bessel_j(n, at); };
  const auto h = [&](int n) { return Complex(j(n, x), std::cyl_neumann(n, x)); };
  double sum = 0;
  for (int n = 0; n < 10; ++n) {
    sum += (n == 0 ? 1 : 2) * std::norm((2 * j(n + 1, 2 * x) * j(n, x) - j(n, 2 * x) * j(n + 1, x)) /
                                        (2 * j(n + 1, 2 * x) * h(n) - j(n, 2 * x) * h(n + 1)));
  }
  EXPECT_NEAR(widths["scattering"].values.back() / (4 / k * sum), 1, 0.01);
}

TEST(Gallery, GuidesCarryTheirPowerRoundBendsAndAcross) {
  EXPECT_NEAR(measured("waveguide-bend")["output"]["forward_fraction"].values.at(0), 1, 0.03);
  EXPECT_NEAR(fraction(measured("directional-coupler")["cross"]), 1, 0.1);
  const Results crystal = measured("photonic-crystal-bend");
  EXPECT_NEAR(fraction(crystal["after"]) / fraction(crystal["before"]), 1, 0.05);
}

TEST(Gallery, RingHasEvenlySpacedResonancesThatLeakIntoTheGuide) {
  Scene scene = gallery_scene("ring-resonator");
  const MonitorResult modes = measured(scene)["modes"];
  const std::vector<double>& f = modes["frequency"].values;
  ASSERT_EQ(f.size(), 3U);
  EXPECT_NEAR((f[2] - f[1]) / (f[1] - f[0]), 1, 0.01);
  scene.shapes[0].center.y += 1e-7;
  EXPECT_GT(measured(scene)["modes"]["q"].values.at(1), 2 * modes["q"].values[1]);
}

TEST(Gallery, WireRingsWhereItsPermittivityIsMinusOne) {
  EXPECT_NEAR(peak_of(measured("plasmonic-wire")["widths"], "extinction", "frequency"), 1e15 / std::sqrt(2),
              15e12);
}

TEST(Gallery, AntennasPointTheirBeams) {
  EXPECT_NEAR(direction(peak_of(measured("phased-array")["pattern"], "intensity", "angle")).y, 0.5, 0.02);
  EXPECT_EQ(peak_of(measured("horn-antenna")["pattern"], "intensity", "angle"), 0);
}

TEST(Gallery, DeeperPipeAnswersLaterByThePathInTheSoil) {
  Scene scene = gallery_scene("buried-pipe");
  Scene bare = scene;
  bare.shapes.pop_back();
  const std::vector<double> direct = measured(bare)["rx"]["Ez"].values;
  const auto echo = [&](double depth) {
    scene.shapes.back().center.y = 0.17 - depth;
    MonitorResult rx = measured(scene)["rx"];
    std::vector<double>& trace = rx.datasets[1].values;
    std::ranges::transform(trace, direct, trace.begin(), std::minus());
    return peak_of(rx, "Ez", "time");
  };
  const double path = 2 * (length({0.02, 0.09}) - length({0.02, 0.06}));
  EXPECT_NEAR((echo(0.09) - echo(0.06)) * kLightSpeed / path, std::sqrt(6), 0.1);
}

TEST(Gallery, ConcreteShadesTheFarRoom) {
  const Results rooms = measured("wifi-in-a-flat");
  const auto total = [&](const char* room) {
    const std::vector<double> values = intensity(rooms[room]);
    return std::reduce(values.begin(), values.end());
  };
  // In the open, the far room's 3.5 times greater distance would take only that factor.
  EXPECT_GT(total("near room"), 10 * total("far room"));
}

}  // namespace
}  // namespace yeewave
