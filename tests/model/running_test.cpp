// When runs end, and what edits keep.
#include <gmock/gmock.h>

#include "tests/support/on_device.hpp"

namespace yeewave::test {
namespace {

Scene box(const char* boundary, const char* waveform, const char* more = "") {
  return scene_of(R"(
    domain = { size = [1, 1], cell = 0.0125, boundary = "<>" }
    sources = [{ type = "point", position = [0.1, 0.03], waveform = { type = "<>", frequency = 1e9 } }]
    monitors = [{ name = "p", type = "probe", position = [-0.3, 0] }]
    <>)",
                  boundary, waveform, more);
}

TEST(Running, APulseRunsUntilItHasDecayedWhateverTheBatch) {
  Simulation whole(box("pml", "ricker"), find_device("cpu"));
  EXPECT_THAT(run_to_end(whole).warnings, testing::IsEmpty());
  const Results results = whole.results();
  EXPECT_LT(whole.norms().peak, 1e-4 * largest(trace(results, "p")));
  Simulation pieces(whole.scene(), find_device("cpu"));
  for (Finisher finisher(pieces); !finisher.done();) finisher.advance(13);
  EXPECT_EQ(pieces.step(), whole.step());
}

TEST(Running, ASineRunsUntilItIsSteady) {
  Simulation simulation(box("pml", "sine"), find_device("cpu"));
  EXPECT_THAT(run_to_end(simulation).warnings, testing::IsEmpty());
  EXPECT_LT(simulation.step(), 5000);
}

TEST(Running, AFieldThatWillNotSettleEndsWithAWarning) {
  for (const char* waveform : {"ricker", "sine"}) {
    Simulation simulation(box("pec", waveform), find_device("cpu"));
    EXPECT_THAT(run_to_end(simulation).warnings, testing::ElementsAre(testing::HasSubstr("set `duration`")))
        << waveform;
  }
}

TEST(Running, AnyAmplitudeScalesTheField) {
  Scene scene = box("pml", "ricker", "run.steps = 150");
  const auto peak = [&](double amplitude) {
    scene.sources[0].amplitude = amplitude;
    Simulation simulation(scene, find_device("cpu"));
    run_to_end(simulation);
    const Results results = simulation.results();
    return largest(trace(results, "p")) / amplitude;
  };
  for (const double amplitude : {1e-30, 1e25}) EXPECT_NEAR(peak(amplitude) / peak(1), 1, 1e-5);
}

TEST(Running, AnEditKeepsTheFieldAndClearsNewMetal) {
  Scene scene = box("pml", "sine", "materials.m.drude = [{ plasma = 2e9, damping = 1e8 }]");
  Simulation simulation(scene, find_device("cpu"));
  simulation.advance(300);
  const Snapshot before = simulation.snapshot();
  scene.shapes = {{.material = "pec", .center = {-0.3, 0}, .radius = 0.05},
                  {.material = "m", .center = {0.3, 0.3}, .radius = 0.1}};
  ASSERT_EQ(simulation.edit(scene), Edit::kept_field);
  const Snapshot after = simulation.snapshot();
  for (std::size_t n = 0; n < after.pec.size(); ++n)
    ASSERT_EQ(after.fields[0][n], after.pec[n] != 0 ? 0 : before.fields[0][n]);
  simulation.advance(10);
  const Results results = simulation.results();
  EXPECT_EQ(trace(results, "p").size(), 310U);
  EXPECT_EQ(trace(results, "p").back(), 0);

  Scene refused = scene;
  refused.sources[0].position = {-0.3, 0};
  EXPECT_THROW(simulation.edit(refused), InputError);
  EXPECT_EQ(simulation.scene(), scene);
  scene.domain.cell = 0.02;
  EXPECT_EQ(simulation.edit(scene), Edit::restarted);
  EXPECT_EQ(simulation.step(), 0);
}

TEST(Running, APulsePlacedLateIsSentWhole) {
  const Scene scene = box("pml", "ricker");
  Scene empty = scene;
  empty.sources.clear();
  Simulation late(empty, find_device("cpu"));
  late.advance(1000);
  late.edit(scene);
  late.advance(120);
  Simulation prompt(scene, find_device("cpu"));
  prompt.advance(120);
  EXPECT_TRUE(late.snapshot().fields == prompt.snapshot().fields);
}

}  // namespace
}  // namespace yeewave::test
