// Spectra while a run goes on, is cut up, moved or edited; and the results that must not pass quietly.
#include "backends/registry.hpp"
#include "tests/measurements/measuring.hpp"

namespace yeewave::test {
namespace {

using Running = Measuring;

const std::string kSine = R"({ type = "sine", wavelength = 1 })";

Scene rod(const std::string& waveform = gaussian(1, 0.5)) {
  return scene_of(R"(
    materials.glass.index = 1.4
    domain = { size = [2, 2], cell = 0.05 }
    shapes = [{ type = "circle", center = [0.2, 0], radius = 0.3, material = "glass" }]
    sources = [{ type = "point", position = [-0.3, 0.1], waveform = <> }]
    monitors = [{ name = "box", type = "flux", center = [0, 0], size = [1.5, 1.5], wavelengths = [1] },
                { name = "probe", type = "probe", position = [0, 0] },
                { name = "map", type = "field", center = [0, 0], size = [9, 9], wavelengths = [1] }])",
                  waveform);
}

double mismatch(const Results& a, const Results& b) {
  return largest_difference(a["map"]["Ez"].values, b["map"]["Ez"].values) / largest(b["map"]["Ez"].values);
}

TEST_P(Running, HowARunIsCutChangesNoBit) {
  for (const std::string& waveform : {gaussian(1, 0.5), kSine}) {
    Simulation whole(rod(waveform), device());
    whole.advance(1500);
    Simulation cut(rod(waveform), device());
    cut.advance(333);
    cut.reset();
    for (int steps = 1; cut.step() < 1500; steps += 7) {
      cut.advance(std::min<Index>(steps, 1500 - cut.step()));
      EXPECT_EQ(cut.results().monitors[1].name, "probe");
      if (steps == 36) cut.move_to(device());
    }
    EXPECT_EQ(mismatch(cut.results(), whole.results()), 0);
    EXPECT_THAT(cut.results().warnings, IsEmpty());
    Simulation reference(rod(waveform), find_device("reference"));
    reference.advance(1500);
    EXPECT_LT(mismatch(whole.results(), reference.results()), 1e-4);
  }
}

TEST_P(Running, ASineOfFixedLengthAgreesWithAPulse) {
  Scene scene = rod(kSine);
  scene.run.steps = 901;
  EXPECT_LT(mismatch(measure(scene), measure(rod())), 1e-3);
  scene.run.steps = 150;
  EXPECT_THAT(results_of(scene).warnings, Contains(HasSubstr("steady")));
}

TEST_P(Running, AnEditKeepsThePulseSpectraThatItDoesNotSpoil) {
  Scene scene = rod();
  Simulation simulation(scene, device());
  simulation.advance(130);
  scene.monitors[0].size = Vec2{1.2, 1.2};
  simulation.edit(scene);
  simulation.advance(1400);
  EXPECT_LT(mismatch(simulation.results(), measure(scene)), 1e-3);
  EXPECT_TRUE(std::isnan(simulation.results()["box"]["power"].values[0]));
  EXPECT_THAT(simulation.results().warnings, Contains(HasSubstr("\"box\" has NaN, since the scene changed")));

  scene.shapes[0].radius = 0.2;
  simulation.edit(scene);
  EXPECT_TRUE(std::isnan(simulation.results()["map"]["Ez"].values[0]));
  simulation.reset();
  simulation.advance(1500);
  EXPECT_LT(mismatch(simulation.results(), measure(scene)), 1e-3);
}

TEST_P(Running, AnEditedSineIsMeasuredAfresh) {
  Simulation simulation(rod(), device());
  simulation.advance(101);
  Scene scene = rod(kSine);
  for (const double radius : {0.3, 0.2}) {
    scene.shapes[0].radius = radius;
    simulation.edit(scene);
    EXPECT_TRUE(std::isnan(simulation.results()["box"]["power"].values[0]));
    simulation.advance(1500);
    EXPECT_THAT(simulation.results().warnings, IsEmpty());
    EXPECT_LT(mismatch(simulation.results(), measure(scene)), 1e-3);
  }
}

TEST_P(Running, AFrequencyOutsideTheBandIsNaN) {
  for (const std::string& waveform : {gaussian(1, 0.2), kSine}) {
    Scene scene = rod(waveform);
    scene.monitors[0].frequencies.values = {{2 * kC}, {kC}, {0.3 * kC}};
    const Results results = results_of(scene);
    EXPECT_THAT(results["box"]["fraction"].values,
                testing::ElementsAre(testing::IsNan(), testing::DoubleNear(1, 1e-3), testing::IsNan()));
    EXPECT_THAT(results.warnings,
                testing::ElementsAre(HasSubstr("\"box\" has NaN at 2 of its 3 frequencies")));
  }
}

TEST_P(Running, ARunThatStillRingsSaysHowMuchLongerItNeeds) {
  Scene scene = rod();
  scene.materials[0].conductivity = 3e-4;
  scene.domain.background = "glass";
  scene.domain.boundary.fill({Boundary::pec, Boundary::pec});
  Simulation simulation(scene, device());
  simulation.advance(50);
  EXPECT_THAT(simulation.results().warnings, Contains(HasSubstr("the pulse has not ended")));
  simulation.advance(2000);
  const std::vector<std::string> warnings = simulation.results().warnings;
  ASSERT_THAT(warnings,
              testing::ElementsAre(testing::ContainsRegex("still rings.* run about [0-9.]+ ns longer")));
  const double longer = 1e-9 * std::stod(warnings[0].substr(warnings[0].find("about") + 6));
  simulation.advance(std::llround(0.7 * longer / simulation.summary().dt));
  EXPECT_THAT(simulation.results().warnings, Contains(HasSubstr("still rings")));
  simulation.advance(std::llround(0.4 * longer / simulation.summary().dt));
  EXPECT_THAT(simulation.results().warnings, IsEmpty());
}

TEST_P(Running, PhasesOnTooShortAPulseWarn) {
  Scene scene = rod(gaussian(1, 2));
  scene.sources.push_back(scene.sources[0]);
  scene.sources[1].phase = 90;
  EXPECT_THAT(results_of(scene).warnings, Contains(HasSubstr("narrower bandwidth")));
}

TEST(Refusals, SourcesWithNoSteadyStateInCommon) {
  Scene scene = rod();
  scene.sources.push_back(rod(kSine).sources[0]);
  EXPECT_THAT(refusal(scene), HasSubstr("give all sources the same waveform"));
  scene.sources[0].waveform = scene.sources[1].waveform = {WaveformType::ricker, {kC}};
  scene.sources[1].phase = 180;
  EXPECT_THAT(refusal(scene), HasSubstr("has no carrier"));
  scene.monitors = {scene.monitors[1]};
  EXPECT_EQ(refusal(scene), "accepted");
}

TEST(Refusals, MonitorsThatCannotMeasureWhereTheyAre) {
  const auto with = [](Monitor monitor) {
    Scene scene = rod();
    monitor.name = "m";
    monitor.frequencies.values = {{kC}};
    scene.monitors = {monitor};
    return refusal(scene);
  };
  EXPECT_THAT(with({.type = MonitorType::far_field, .center = Vec2{}, .size = Vec2{0.8, 0.8}}),
              HasSubstr("crosses a material boundary"));
  EXPECT_THAT(with({.type = MonitorType::scattering}), HasSubstr("needs a plane wave with a closed box"));
  EXPECT_THAT(with({.type = MonitorType::orders, .from = Vec2{0.8, -1}, .to = Vec2{0.8, 1}}),
              HasSubstr("does not span one period"));
  EXPECT_THAT(with({.type = MonitorType::field, .center = Vec2{5, 0}, .size = Vec2{1, 1}}),
              HasSubstr("\"m\" lies outside the domain"));
}

TEST(Checking, AMonitorOnASourcesLineWarns) {
  Scene scene = rod();
  scene.sources = {{.type = SourceType::plane_wave,
                    .waveform = scene.sources[0].waveform,
                    .center = Vec2{},
                    .size = Vec2{1.5, 1.5}}};
  EXPECT_THAT(summarize(*build_model(scene)).warnings, Contains(HasSubstr("move it two cells away")));
}

TEST(Checking, MemoryGrowsWithFrequenciesAndNotWithSteps) {
  Scene scene = rod();
  const std::int64_t one = summarize(*build_model(scene)).device_bytes;
  scene.monitors[2].frequencies = {{{0.9 * kC}, {1.1 * kC}}, 101};
  scene.run.steps = 1'000'000;
  EXPECT_NEAR(
      static_cast<double>(summarize(*build_model(scene)).device_bytes - one) / (100 * 41 * 41 * 3 * 8), 1,
      0.1);
}

YEEWAVE_ON_EVERY_DEVICE(Running);

}  // namespace
}  // namespace yeewave::test
