#include "core/scene/materials.hpp"

#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

const Material& library(std::string_view name) { return *materials_by_name(Scene{}).at(name); }

/// From the band's upper end down to its lower one, or over four decades.
std::vector<double> across_band(const Material& material) {
  const Vec2 band = material.band.value();
  std::vector<double> frequencies;
  for (int n = 0; n <= 100; ++n)
    frequencies.push_back(band.y * std::pow(std::max(band.x / band.y, 1e-4), n / 100.0));
  return frequencies;
}

TEST(Permittivity, EachTermHasItsSizeAndALossySign) {
  const double f = 1e9;
  const auto near = [&](const Material& material, Complex expected) {
    return std::abs(permittivity(material, f) - expected) < 1e-12;
  };
  EXPECT_TRUE(near({.index = 3}, 9));
  EXPECT_TRUE(near({.conductivity = kTwoPi * f * kEpsilon0}, {1, -1}));
  EXPECT_TRUE(near({.debye = {{4, 1 / (kTwoPi * f)}}}, {3, -2}));
  EXPECT_TRUE(near({.drude = {{2 * f, f}}}, {-1, -2}));
  EXPECT_TRUE(near({.lorentz = {{3, f, f / 2}}}, {1, -6}));
}

TEST(Library, ASceneOwnDefinitionWins) {
  const Scene scene{.materials = {{.name = "glass", .epsilon = 7}}};
  EXPECT_EQ(materials_by_name(scene).at("glass")->epsilon, 7);
  EXPECT_TRUE(materials_by_name(scene).at("pec")->pec);
}

TEST(Library, EveryEntryIsValidAndNamesItsBandAndSource) {
  const Scene scene{.domain = {.size = {1, 1}},
                    .materials = {material_library().begin() + 2, material_library().end()}};
  EXPECT_NO_THROW(check_scene(scene));
  for (const Material& material : scene.materials)
    EXPECT_TRUE(material.band && !material.source.empty()) << material.name;
}

TEST(Library, IndicesAreThePublishedOnes) {
  struct Published {
    const char* name;
    double micrometres;
    double index;
    double within;
  };
  // Each at the wavelength that it is quoted for, then at the ends of its band.
  for (const auto& [name, micrometres, index, within] :
       std::vector<Published>{{"air", 0.55, 1.0002778, 1e-6},
                              {"glass", 0.5876, 1.5168, 1e-4},
                              {"glass", 0.4, 1.5308, 0.012},
                              {"glass", 1.6, 1.5000, 0.012},
                              {"silica", 1.55, 1.4440, 1e-4},
                              {"silica", 0.4, 1.4701, 0.02},
                              {"silica", 2, 1.4381, 0.02},
                              {"silicon", 1.55, 3.4757, 1e-4},
                              {"silicon", 1.2, 3.5167, 0.02},
                              {"silicon", 14, 3.4142, 0.02},
                              {"silicon_nitride", 1.55, 1.9963, 1e-4},
                              {"silicon_nitride", 0.75, 2.0278, 0.02},
                              {"silicon_nitride", 2, 1.9834, 0.02},
                              {"water_optical", 0.55, 1.333, 1e-4},
                              {"water_optical", 0.3, 1.349, 0.012},
                              {"water_optical", 1.2, 1.324, 0.012},
                              {"water", 0.55, 1.333, 1e-3}}) {
    const Complex actual = std::sqrt(permittivity(library(name), kLightSpeed / (micrometres * 1e-6)));
    EXPECT_LT(std::abs(actual / index - 1.0), within) << name << " at " << micrometres;
  }
}

TEST(Library, WaterFollowsTheDoubleDebyeModelOfItuP840) {
  const double theta = 300 / 293.15 - 1;
  const double low = 77.66 + 103.3 * theta;
  const double middle = 0.0671 * low;
  const double relaxation = (20.20 - 146 * theta + 316 * theta * theta) * 1e9;
  for (const double f : across_band(library("water"))) {
    const Complex expected = 3.52 + (low - middle) / Complex(1, f / relaxation) +
                             (middle - 3.52) / Complex(1, f / (39.8 * relaxation));
    EXPECT_LT(std::abs(permittivity(library("water"), f) / expected - 1.0), 0.03) << f;
  }
}

TEST(Library, MetalsFollowRakicsLorentzDrudeModel) {
  struct Oscillator {
    double strength;
    double resonance;
    double damping;
  };
  struct Metal {
    const char* name;
    double plasma;
    std::vector<Oscillator> oscillators;
  };
  // Energies are in electronvolts.
  const std::vector<Metal> metals{{"gold",
                                   9.03,
                                   {{0.760, 0, 0.053},
                                    {0.024, 0.415, 0.241},
                                    {0.010, 0.830, 0.345},
                                    {0.071, 2.969, 0.870},
                                    {0.601, 4.304, 2.494},
                                    {4.384, 13.32, 2.214}}},
                                  {"silver",
                                   9.01,
                                   {{0.845, 0, 0.048},
                                    {0.065, 0.816, 3.886},
                                    {0.124, 4.481, 0.452},
                                    {0.011, 8.185, 0.065},
                                    {0.840, 9.083, 0.916},
                                    {5.646, 20.29, 2.419}}},
                                  {"copper",
                                   10.83,
                                   {{0.575, 0, 0.030},
                                    {0.061, 0.291, 0.378},
                                    {0.104, 2.957, 1.056},
                                    {0.723, 5.300, 3.213},
                                    {0.638, 11.18, 4.305}}},
                                  {"aluminium",
                                   14.98,
                                   {{0.523, 0, 0.047},
                                    {0.227, 0.162, 0.333},
                                    {0.050, 1.544, 0.312},
                                    {0.166, 1.808, 1.351},
                                    {0.030, 3.473, 3.382}}}};
  for (const Metal& metal : metals) {
    for (const double f : across_band(library(metal.name))) {
      const double energy = f / 241.798924e12;
      Complex expected = 1;
      for (const auto& [strength, resonance, damping] : metal.oscillators) {
        expected += strength * metal.plasma * metal.plasma /
                    Complex(resonance * resonance - energy * energy, energy * damping);
      }
      const Complex actual = permittivity(library(metal.name), f);
      EXPECT_LT(std::abs(actual / expected - 1.0), 0.02) << metal.name << " at " << f;
      EXPECT_NEAR(actual.imag() / expected.imag(), 1, 0.13) << metal.name << " at " << f;
    }
    const double conductivity = -permittivity(library(metal.name), 1e9).imag() * kTwoPi * 1e9 * kEpsilon0;
    EXPECT_THAT(conductivity, testing::AllOf(testing::Gt(1.5e7), testing::Lt(3.5e7))) << metal.name;
  }
}

TEST(Library, BuildingMaterialsFollowItuP2040) {
  // The permittivity is a f^b and the conductivity c f^d, with f in gigahertz.
  struct Law {
    const char* name;
    std::array<double, 4> abcd;
    double epsilon_within;
    double loss_factor;
  };
  for (const Law& law : std::vector<Law>{{"steel", {1, 0, 1e7, 0}, 1e-9, 1.0001},
                                         {"concrete", {5.24, 0, 0.0462, 0.7822}, 0.06, 1.2},
                                         {"brick", {3.91, 0, 0.0238, 0.16}, 1e-9, 1.2},
                                         {"plasterboard", {2.73, 0, 0.0085, 0.9395}, 0.04, 1.1},
                                         {"wood", {1.99, 0, 0.0047, 1.0718}, 0.04, 1.1},
                                         {"window_glass", {6.31, 0, 0.0036, 1.3394}, 0.02, 1.1},
                                         {"dry_sand", {3, 0, 0.00015, 2.52}, 1e-9, 4.1},
                                         {"wet_soil", {30, -0.4, 0.15, 1.30}, 0.16, 1.1}}) {
    const auto [a, b, c, d] = law.abcd;
    for (const double f : across_band(library(law.name))) {
      const Complex actual = permittivity(library(law.name), f);
      const double loss_ratio = -actual.imag() * kTwoPi * f * kEpsilon0 / (c * std::pow(f / 1e9, d));
      EXPECT_NEAR(actual.real() / (a * std::pow(f / 1e9, b)), 1, law.epsilon_within)
          << law.name << " at " << f;
      EXPECT_LT(std::max(loss_ratio, 1 / loss_ratio), law.loss_factor) << law.name << " at " << f;
    }
  }
}

}  // namespace
}  // namespace yeewave
