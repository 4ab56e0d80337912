// Plane waves on interfaces, films and gratings.
#include <numeric>

#include "core/model/media.hpp"
#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

using Layers = Measuring;

/// A layer from x = 0.013 on, with flux monitors behind the source, ahead of it and past the layer.
Scene layer(const char* polarization, const std::string& material, double thickness, double cell) {
  const std::string band = range(0.8, 1.2, 9);
  return scene_of(R"(
    materials.layer = { <> }
    domain = { size = [2, <>], cell = <>, polarization = "<>", boundary = { y = "periodic" } }
    shapes = [{ type = "rectangle", center = [<>, 0], size = [<>, 9], material = "layer" }]
    sources = [{ type = "plane_wave", center = [1, 0], size = [3.2, 9], amplitude = 3, waveform = <> }]
    monitors = [{ name = "back", type = "flux", from = [-0.8, -1], to = [-0.8, 1], frequencies = <> },
                { name = "front", type = "flux", from = [-0.3, -1], to = [-0.3, 1], frequencies = <> },
                { name = "past", type = "flux", from = [0.7, -1], to = [0.7, 1], frequencies = <> }])",
                  material, 4 * cell, cell, polarization, 0.013 + thickness / 2, thickness, gaussian(1, 0.6),
                  band, band, band);
}

TEST_P(Layers, Fresnel) {
  for (const char* polarization : kPolarizations) {
    const Results results = measure(layer(polarization, "index = 3.5", 5, 1 / (60 * 3.5 * 1.2)));
    expect_within(fmt::format("R, {}", polarization),
                  furthest(results["back"]["fraction"], -std::pow(2.5 / 4.5, 2)), 0.003);
    Dataset sum = results["past"]["fraction"];
    for (std::size_t f = 0; f < sum.values.size(); ++f)
      sum.values[f] -= results["back"]["fraction"].values[f];
    expect_within(fmt::format("R + T, {}", polarization), furthest(sum, 1), 1e-3);
    EXPECT_LT(largest_difference(results["front"]["fraction"].values, results["past"]["fraction"].values),
              1e-3);
    const double intensity = 9 / 2.0 * (polarization[0] == 'E' ? 1 / kImpedance0 : kImpedance0);
    EXPECT_NEAR(results["past"]["power"].values[4] / (intensity * 4 / (60 * 3.5 * 1.2)), 14 / 20.25, 0.003);
  }
}

TEST_P(Layers, Films) {
  const std::array<std::pair<const char*, std::string>, 3> films{
      {{"Debye", fmt::format("epsilon = 2, debye = [{{ delta = 3, tau = {} }}]", 0.1 / kC)},
       {"Drude", fmt::format("drude = [{{ plasma = {}, damping = {} }}]", 1.3 * kC, 0.1 * kC)},
       {"Lorentz", fmt::format("epsilon = 1.5, lorentz = [{{ delta = 0.6, resonance = {}, damping = {} }}]",
                               kC, 0.2 * kC)}}};
  constexpr double kThickness = 0.217;
  for (const auto& [name, material] : films) {
    for (const char* polarization : kPolarizations) {
      Scene scene = layer(polarization, material, kThickness, 0.025);
      scene.domain.cell = shortest_wavelength(scene.materials[0], {0.8 * kC, kC, 1.2 * kC}) / 40;
      scene.domain.cell = std::min(*scene.domain.cell, 1 / 48.0);
      scene.domain.size.y = 4 * *scene.domain.cell;
      const Results results = measure(scene);
      std::vector<double> reflected;
      std::vector<double> passed;
      for (const double frequency : results["back"]["frequency"].values) {
        const Complex n = refractive_index(scene.materials[0], frequency);
        const Complex r = (1.0 - n) / (1.0 + n);
        const Complex trip = std::exp(Complex{0, -kTwoPi} * frequency / kC * n * kThickness);
        reflected.push_back(-std::norm(r * (1.0 - trip * trip) / (1.0 - r * r * trip * trip)));
        passed.push_back(std::norm((1.0 - r * r) * trip / (1.0 - r * r * trip * trip)));
      }
      expect_within(fmt::format("{}, {}", name, polarization),
                    std::max(largest_difference(results["back"]["fraction"].values, reflected),
                             largest_difference(results["past"]["fraction"].values, passed)),
                    0.01);
    }
  }
}

TEST_P(Layers, Grating) {
  const std::string band = range(0.95, 1.05, 3);
  for (const char* polarization : kPolarizations) {
    const Results results = measure(scene_of(R"(
      materials.glass.index = 1.5
      domain = { size = [4, 2.5], cell = 0.04, polarization = "<>", boundary = { y = "periodic" }, pml_cells = 24 }
      shapes = [{ type = "rectangle", center = [0, 0.2], size = [0.6, 1.1], material = "glass" }]
      sources = [{ type = "plane_wave", center = [1, 0], size = [4, 9], waveform = <> }]
      monitors = [{ name = "t", type = "orders", from = [1, -2], to = [1, 2], frequencies = <> },
                  { name = "r", type = "orders", from = [-1.5, 2], to = [-1.5, -2], frequencies = <> },
                  { name = "flux", type = "flux", from = [1.5, -2], to = [1.5, 2], frequencies = <> }])",
                                             polarization, gaussian(1, 0.07), band, band, band));
    ASSERT_EQ(results["t"]["order"].values, (std::vector<double>{-2, -1, 0, 1, 2}));
    std::vector<double> passed;
    std::vector<double> lost;
    std::vector<double> angles;
    for (Index f = 0; f < 3; ++f) {
      const auto sum = [&](const char* name) {
        const auto first = results[name]["fraction"].values.begin() + 5 * f;
        return std::accumulate(first, first + 5, 0.0);
      };
      passed.push_back(sum("t"));
      lost.push_back(1 - sum("t") - sum("r"));
      for (int order = -2; order <= 2; ++order)
        angles.push_back(std::asin(order * results["t"]["wavelength"].values[f] / 2.5) * 180 / kPi);
    }
    expect_within(fmt::format("orders against flux, {}", polarization),
                  largest_difference(passed, results["flux"]["fraction"].values), 3e-3);
    expect_within(fmt::format("all orders against 1, {}", polarization), largest(lost), 3e-3);
    EXPECT_LT(largest_difference(angles, results["t"]["angle"].values), 1e-3);
    EXPECT_GT(results["t"]["fraction"].values[6], 0.1);
    EXPECT_NEAR(results["t"]["fraction"].values[6], results["t"]["fraction"].values[8], 3e-3);
  }
}

TEST_P(Layers, ASteeredLineFillsOneOrder) {
  const Results results = measure(scene_of(R"(
    domain = { size = [2, 1.5], cell = 0.05, boundary = { y = "periodic" } }
    sources = [{ type = "line", from = [0, -1], to = [0, 1], steer = <>, waveform = <> }]
    monitors = [{ name = "t", type = "orders", from = [0.5, -1], to = [0.5, 1], wavelengths = [1] }])",
                                           std::asin(1 / 1.5) * 180 / kPi, gaussian(1, 0.1)));
  const std::size_t first = results["t"]["order"].values.size() / 2 + 1;
  EXPECT_NEAR(results["t"]["angle"].values[first], std::asin(1 / 1.5) * 180 / kPi, 1e-3);
  EXPECT_NEAR(results["t"]["fraction"].values[first], 0.5, 2e-3);
  EXPECT_LT(results["t"]["fraction"].values[first - 2], 1e-4);
}

YEEWAVE_ON_EVERY_DEVICE(Layers);

}  // namespace
}  // namespace yeewave::test
