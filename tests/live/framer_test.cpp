#include "core/live/framer.hpp"

#include <gmock/gmock.h>

#include "backends/registry.hpp"
#include "core/engine/run.hpp"
#include "core/live/mode_charts.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

using testing::Each;
using testing::FloatNear;

/// A plane wave of 2 V/m, which carries this many W/m².
constexpr double kCarried = 2 / (kMu0 * kLightSpeed);
constexpr const char* kPlaneWave = R"(format = 1
[domain]
size = [0.2, 0.02]
cell = 0.001
boundary = { y = "periodic" }
[[sources]]
type = "plane_wave"
angle = 0
amplitude = 2
waveform = { type = "sine", wavelength = "23 mm" }
[[monitors]]
name = "box"
type = "field"
center = [0, 0]
size = [0.1, 0.02]
wavelengths = ["23 mm"]
)";
const Patch kMiddle{{{-0.08, -0.01}, {0.08, 0.01}}};

struct Viewer {
  Viewer(const Scene& scene, const Look& look) : simulation(scene, find_device("cpu")) {
    simulation.advance(3000);
    framer.aim(look);
  }

  Frame after(std::int64_t steps) {
    framer.run(simulation, steps, [this](std::int64_t some) { simulation.advance(some); });
    return framer.frame(simulation, 0);
  }

  Simulation simulation;
  Framer framer;
};

TEST(Framer, GivesASinesExactIntensityAndFlowAtAnyPace) {
  Viewer viewer(parse_scene(kPlaneWave), {{.quantity = Quantity::intensity, .has_arrows = true}, kMiddle});
  EXPECT_EQ(viewer.framer.frame(viewer.simulation, 0).legend.caption, "Not yet averaged over time");
  viewer.after(20);
  for (const std::int64_t steps : {1, 1, 2, 3, 5, 8, 13, 21, 33, 500}) {
    const Frame frame = viewer.after(steps);
    EXPECT_EQ(frame.legend.caption, "");
    EXPECT_THAT(frame.picture.values, Each(FloatNear(kCarried, 0.005 * kCarried))) << steps;
    ASSERT_GT(frame.flow->arrows.size(), 30U);
    for (const Arrow& arrow : frame.flow->arrows)
      ASSERT_LT(length(arrow.flow - Vec2{kCarried, 0}), 0.02 * kCarried);
  }
}

TEST(Framer, AveragesOutTheBeatOfTwoSines) {
  Scene scene = parse_scene(kPlaneWave);
  scene.monitors.clear();
  scene.sources.push_back(scene.sources[0]);
  scene.sources[1].waveform.frequency.value = 0.031;
  Viewer viewer(scene, {{.quantity = Quantity::intensity}, kMiddle});
  for (int n = 0; n < 300; ++n) viewer.after(4);
  EXPECT_THAT(viewer.after(4).picture.values, Each(FloatNear(2 * kCarried, 0.1 * kCarried)));
}

TEST(Framer, ShowsAWaveThatIsFinerThanThePixelsAsAnEvenIntensity) {
  Viewer viewer(parse_scene(kPlaneWave), {{}, {kMiddle.region, 8, 8}});
  const Frame frame = viewer.after(20);
  EXPECT_EQ(frame.legend.quantity, Quantity::intensity);
  EXPECT_THAT(frame.picture.values, Each(FloatNear(kCarried, 0.005 * kCarried)));
  viewer.framer.aim({{}, {kMiddle.region, 80, 80}});
  EXPECT_EQ(viewer.after(1).legend.quantity, Quantity::field);
}

TEST(Framer, ShowsAFieldMonitorsAmplitudeAndPhaseWhereItLies) {
  Viewer viewer(parse_scene(kPlaneWave), {{.quantity = Quantity::amplitude, .frequency = -3}, kMiddle});
  const Frame amplitude = viewer.after(1000);
  EXPECT_EQ(amplitude.legend.caption, "box at 13.03 GHz");
  const int middle = amplitude.picture.width / 2;
  EXPECT_NEAR(amplitude.picture.values[middle + 45], 2, 0.01);
  EXPECT_EQ(amplitude.picture.values[middle + 55], 0);
  viewer.framer.aim({{.quantity = Quantity::phase}, kMiddle});
  const std::vector<float> phase = viewer.after(0).picture.values;
  EXPECT_NEAR(std::remainder(phase[middle + 5] - phase[middle], 360), -360.0 * 5 / 23, 0.5);
}

TEST(ModeCharts, DrawTheHalfSineBetweenTwoWalls) {
  const std::vector<Chart> charts = mode_charts(*build_model(parse_scene(R"(format = 1
[domain]
size = [0.1, 0.05]
cell = 0.001
boundary = { y = "pec" }
[[sources]]
type = "mode"
from = [0, -0.025]
to = [0, 0.025]
waveform = { type = "sine", wavelength = "60 mm" }
)")));
  const Curve& curve = charts.at(0).curves.at(0);
  EXPECT_THAT(curve.name, testing::StartsWith("1: n = 0.80"));
  ASSERT_GT(curve.points.size(), 100U);
  for (const Vec2 point : curve.points) ASSERT_NEAR(point.y, std::sin(kPi * point.x / 0.05), 2e-3);
}

TEST(Chart, WritesNoNameThatASpreadsheetWouldRun) {
  EXPECT_EQ(chart_csv({"", {"t", "s"}, {"y", "1"}, {{"=1+\"2\"", {{1, 2}}}}}),
            "curve,t (s),y\n\"'=1+\"\"2\"\"\",1,2\n");
}

}  // namespace
}  // namespace yeewave
