#include <gmock/gmock.h>

#include "core/live/live_sweep.hpp"
#include "core/live/sweep_keys.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"
#include "core/view/chart_map.hpp"
#include "tests/live/host_devices.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A metal box, 40 mm by 30 mm.
const Scene& cavity() {
  static const Scene scene = parse_scene(R"(format = 1
domain = { size = ["40 mm", "30 mm"], cell = "1 mm", boundary = "pec" }
run = { duration = "6 ns" }
materials.fill = { epsilon = 2, debye = [{ delta = 1, tau = "1 ps" }] }
[[sources]]
type = "point"
position = ["3 mm", "2 mm"]
waveform = { type = "gaussian", frequency = "6 GHz", bandwidth = "4 GHz" }
[[monitors]]
name = "a.b"
type = "resonances"
position = ["-5 mm", "1 mm"]
band = ["5 GHz", "7 GHz"]
)");
  return scene;
}

void finish(LiveSweep& sweep) {
  for (sweep.poll(); !sweep.progress().has_ended; sweep.poll())
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

TEST(SweepKeys, AreAllKeysThatCanBeSet) {
  for (const ObjectRef object : sweepable_objects(cavity())) {
    for (const std::string& path : sweepable_paths(cavity(), object)) {
      const std::string values = suggested_values(cavity(), object, path);
      if (values.empty()) continue;
      const Variation variation{key_prefix(cavity(), object) + path, values};
      EXPECT_NO_THROW(completed(cavity(), {variation}, 3)) << variation.key << " over " << values;
    }
  }
  EXPECT_THAT(sweepable_paths(cavity(), {ObjectKind::material}), testing::Contains("debye.0.tau"));
}

TEST(SweepKeys, KeepTheirDistanceFromTheFirstIfTheyHaveNoValues) {
  const Variation first{"sources.0.position.x", "-2 mm : 8 mm"};
  const auto all = completed(cavity(), {first, {"monitors.a.b.position.x"}}, 3);
  EXPECT_THAT(tabulate(cavity(), all, Combine::together).keys[1].numbers, ElementsAre(-0.01, -0.005, 0));
  EXPECT_THROW(completed(cavity(), {first, {"run.duration"}}, 3), InputError);
}

TEST(LiveSweep, PlotsACavitysResonanceAgainstItsWidth) {
  LiveSweep sweep(cavity(), {{"domain.size.x", "44 mm : 36 mm"}}, 3, host_devices(), "cpu");
  finish(sweep);
  ASSERT_THAT(sweep.charts().titles(), ElementsAre("a.b: f", "a.b: Q"));
  const std::vector<Vec2> points = sweep.charts().chart(0).curves.at(0).points;
  ASSERT_EQ(points.size(), 3U);
  for (const Vec2 point : points)
    EXPECT_NEAR(point.y / (kLightSpeed / 2 * std::hypot(1 / point.x, 1 / 0.03)), 1, 1e-3);
}

TEST(LiveSweep, RefusesAGridThatIsTooLargeBeforeAnyCaseRuns) {
  LiveSweep sweep(cavity(), {{"domain.cell", "1 mm, 50 nm"}}, 0, host_devices(), "cpu");
  finish(sweep);
  EXPECT_THAT(sweep.complaint(), HasSubstr("set `cell` to"));
  EXPECT_TRUE(sweep.cases().empty());
}

TEST(ChartMap, SetsFallingPlacesInOrderAndLeavesAMissingCaseBlank) {
  const Chart chart{.x = {"t", "s"},
                    .y = {"v", "1"},
                    .curves = {{"three", {{0, 0}, {1, 2}}}, {"two"}, {"one", {{0, -1}, {1, -1}}}},
                    .form = Chart::Form::map,
                    .across = {"key", "m"},
                    .places = {3, 2, 1}};
  const ChartMap map = map_of(chart);
  EXPECT_EQ(map.readout(chart, {3.2, 1}), "three: 2 at 1 s");
  EXPECT_EQ(map.readout(chart, {2, 1}), "");
  EXPECT_EQ(map.readout(chart, {1, 1}), "one: -1 at 1 s");
}

}  // namespace
}  // namespace yeewave
