// Modes of a slab guide, with lengths in units of a micrometre.
#include "core/scene/materials.hpp"
#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

using Guides = Measuring;

constexpr double kCore = 3.4;
constexpr double kCladding = 1.44;
constexpr double kCentre = 1 / 1.55;

double slab_index(bool is_ez, double wavelength, double width, int mode) {
  const double k = kTwoPi / wavelength;
  double low = kCladding;
  double high = kCore;
  for (int halving = 0; halving < 50; ++halving) {
    const double n = (low + high) / 2;
    const double inside = k * std::sqrt(kCore * kCore - n * n);
    const double outside =
        k * std::sqrt(n * n - kCladding * kCladding) * (is_ez ? 1 : std::pow(kCore / kCladding, 2));
    (inside * width > (mode - 1) * kPi + 2 * std::atan(outside / inside) ? low : high) = n;
  }
  return low;
}

/// A guide through the origin, with a source, a monitor "behind" it and two monitors ahead.
Scene slab(const char* polarization, double angle, double width = 0.22) {
  Scene scene = scene_of(R"(
    materials = { core.index = <>, cladding.index = <> }
    domain = { size = [4.4, <>], cell = <>, polarization = "<>", background = "cladding" }
    shapes = [{ type = "rectangle", center = [0, 0], size = [20, <>], angle = <>, material = "core" }]
    sources = [{ type = "mode", from = [0, -1], to = [0, 1], amplitude = 2, waveform = <> }])",
                         kCore, kCladding, angle == 0 ? 3 : 4.4, 1.55 / kCore / 20, polarization, width,
                         angle, gaussian(kCentre, 0.2 * kCentre));
  const auto end = [&](double along, double side) { return rotated({along, 1.2 * side}, direction(angle)); };
  scene.sources[0].from = end(-1, -1);
  scene.sources[0].to = end(-1, 1);
  const auto add = [&](const char* name, MonitorType type, double along) {
    scene.monitors.push_back({.type = type,
                              .name = name,
                              .from = end(along, -1),
                              .to = end(along, 1),
                              .frequencies = {{{0.95 * kCentre * kC}, {1.05 * kCentre * kC}}, 5}});
  };
  add("behind", MonitorType::flux, -1.4);
  add("mode", MonitorType::mode, 1.2);
  add("flux", MonitorType::flux, 1.3);
  return scene;
}

TEST_P(Guides, Slab) {
  for (const char* polarization : kPolarizations) {
    const Results results = measure(slab(polarization, 0));
    const MonitorResult& mode = results["mode"];
    expect_within(fmt::format("n_eff, {}", polarization),
                  mode["n_eff"].values[2] / slab_index(polarization[0] == 'E', 1.55, 0.22, 1) - 1, 0.005);
    expect_within(fmt::format("arrives, {}", polarization), furthest(mode["forward_fraction"], 1), 0.01);
    expect_within(
        fmt::format("backward, {}", polarization),
        std::max(furthest(mode["backward_fraction"], 0), furthest(results["behind"]["fraction"], 0)), 1e-4);
    EXPECT_LT(furthest(results["flux"]["power"], 4), 0.04);
    const Complex travelled = std::polar(2.0, -kTwoPi * kCentre * mode["n_eff"].values[2] * 2.2);
    EXPECT_LT(std::abs(mode["forward"].complex_at(2) - travelled), 0.02);
  }
}

TEST_P(Guides, Slanted) {
  if (is_emulated()) GTEST_SKIP() << "the GPU walker is too slow for this on a processor";
  for (const char* polarization : kPolarizations) {
    const Results results = measure(slab(polarization, 30));
    expect_within(fmt::format("mode, {}", polarization), furthest(results["mode"]["forward_fraction"], 1),
                  0.02);
    expect_within(fmt::format("flux, {}", polarization), furthest(results["flux"]["fraction"], 1), 0.02);
    expect_within(fmt::format("behind, {}", polarization), furthest(results["behind"]["fraction"], 0), 0.02);
  }
}

TEST_P(Guides, TheSecondModeGoesDownAlone) {
  Scene scene = slab("Ez", -90, 0.6);
  scene.sources[0].mode = 2;
  scene.monitors[1].modes = 2;
  std::swap(scene.monitors[1].from, scene.monitors[1].to);
  const Results results = measure(scene);
  const MonitorResult& mode = results["mode"];
  EXPECT_NEAR(mode["n_eff"].values[5] / slab_index(true, 1.55, 0.6, 2), 1, 0.005);
  EXPECT_NEAR(mode["backward_fraction"].values[5], 1, 0.01);
  EXPECT_LT(mode["backward_fraction"].values[4], 1e-4);
  EXPECT_LT(furthest(mode["forward_fraction"], 0), 1e-4);
}

TEST_P(Guides, BetweenMetalPlates) {
  for (const char* polarization : kPolarizations) {
    for (const bool has_walls : {true, false}) {
      Scene scene = slab(polarization, 0);
      scene.domain.size.y = has_walls ? 1 : 1.5;
      scene.domain.cell = 0.05;
      if (has_walls) scene.domain.boundary[1] = {Boundary::pec, Boundary::pec};
      if (!has_walls) scene.domain.background = "pec";
      scene.shapes[0].material = "cladding";
      scene.shapes[0].size.y = has_walls ? 2 : 0.98;
      const Results results = results_of(scene);
      const double index =
          polarization[0] == 'E' ? std::sqrt(kCladding * kCladding - 1.55 * 1.55 / 4) : kCladding;
      EXPECT_NEAR(results["mode"]["n_eff"].values[2] / index, 1, 0.005) << polarization << has_walls;
      EXPECT_LT(furthest(results["mode"]["forward_fraction"], 1), 0.01) << polarization << has_walls;
      EXPECT_LT(furthest(results["flux"]["fraction"], 1), 0.01) << polarization << has_walls;
    }
  }
}

/// The surface lies half way between nodes, where the mean of a metal and a dielectric is right to second
/// order.
TEST_P(Guides, SurfacePlasmon) {
  Scene scene = slab("Hz", 0);
  scene.materials.push_back({.name = "metal", .drude = {{4 * kC, 0.03 * kC}}});
  scene.shapes[0] = {
      .type = ShapeType::rectangle, .material = "metal", .center = {0, -2.01}, .size = {20, 2.2}};
  scene.domain.size.y = 2.4;
  scene.domain.cell = 0.02;
  scene.sources[0].from.y = scene.monitors[1].from->y = -1.19;
  scene.run.duration = 45 / kC;
  const Results results = results_of(scene);
  const Complex metal = permittivity(scene.materials.back(), kCentre * kC);
  const Complex index = kCladding * std::sqrt(metal / (metal + kCladding * kCladding));
  EXPECT_NEAR(results["mode"]["n_eff"].values[2] / index.real(), 1, 0.005);
  EXPECT_NEAR(results["mode"]["forward_fraction"].values[2],
              std::exp(2 * kTwoPi * kCentre * index.imag() * 2.2), 0.01);
}

TEST(GuideChecks, AModeThatIsNotGuidedIsRefused) {
  Scene scene = slab("Ez", 0);
  scene.monitors[1].modes = 3;
  EXPECT_THAT(refusal(scene), HasSubstr("monitor \"mode\" asks for mode 3, which is not guided"));
  scene.shapes.clear();
  EXPECT_THAT(refusal(scene), HasSubstr("crosses nothing that has a guided mode"));
}

TEST(GuideChecks, AShortSegmentWarns) {
  Scene scene = slab("Ez", 0);
  EXPECT_THAT(summarize(*build_model(scene)).warnings, IsEmpty());
  scene.sources[0].to.y = 0.25;
  EXPECT_THAT(summarize(*build_model(scene)).warnings, Contains(HasSubstr("cuts its mode off")));
}

YEEWAVE_ON_EVERY_DEVICE(Guides);

}  // namespace
}  // namespace yeewave::test
