#include "core/live/edits.hpp"

#include <gmock/gmock.h>

#include "core/live/probe_charts.hpp"
#include "core/live/properties.hpp"
#include "core/live/sketch.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/spectral.hpp"
#include "core/view/handles.hpp"

namespace yeewave {
namespace {

const Snap kSnap({empty_scene().domain.box(), {900, 700}}, true);

ObjectRef draw(Scene& scene, const Motif& motif, Vec2 from = {}, Vec2 to = {0.06, 0.04}) {
  return add_sketch(scene, motif, std::array{from, to}, kSnap);
}

/// One of each kind of object but an image.
Scene full_scene() {
  Scene scene = empty_scene();
  for (int n = 0; n < 6; ++n) draw(scene, {static_cast<ShapeType>(n)});
  for (int n = 0; n < 5; ++n) draw(scene, {static_cast<SourceType>(n)});
  for (int n = 0; n < 8; ++n) draw(scene, {static_cast<MonitorType>(n)});
  return scene;
}

Selection everything(const Scene& scene) {
  Selection all{{ObjectKind::domain}, {ObjectKind::run}};
  for (int kind = 0; kind < 4; ++kind)
    std::ranges::copy(objects_of(scene, static_cast<ObjectKind>(kind)), std::back_inserter(all));
  return all;
}

TEST(Edits, GiveAFirstSourceAWaveThatTheGridResolvesAndLaterOnesTheSame) {
  Scene scene{.domain = {.size = {2e-6, 1e-6}, .cell = 2e-8}};
  draw(scene, {SourceType::point});
  EXPECT_GT(kLightSpeed / hertz(scene.sources[0].waveform.frequency), 20 * 2e-8);

  scene.sources[0].waveform.type = WaveformType::ricker;
  draw(scene, {SourceType::point}, {1e-7, 0});
  remove_objects(scene, {{ObjectKind::source, 0}});
  draw(scene, {SourceType::point}, {2e-7, 0});
  EXPECT_EQ(scene.sources[1].waveform.type, WaveformType::ricker);
  EXPECT_NE(scene.sources[0].name, scene.sources[1].name);
}

TEST(Edits, LeaveEveryKindValidAfterADragOfAnyHandle) {
  Scene drawn = full_scene();
  make_pulsed(drawn);
  toggle_lattice(drawn, {ObjectKind::shape, 0});
  EXPECT_EQ(parse_scene(to_toml(drawn)), drawn);
  for (const ObjectRef object : everything(drawn)) {
    for (std::size_t n = 0; n < handles(drawn, object, kSnap).size(); ++n) {
      Scene scene = drawn;
      const Handle handle = handles(scene, object, kSnap)[n];
      handle.drag(handle.place + (handle.pivot ? Vec2{0, 0.05} : Vec2{0.01, 0.01}));
      EXPECT_NE(scene, drawn) << object_title(scene, object) << " " << n;
      EXPECT_EQ(parse_scene(to_toml(scene)), scene);
    }
  }
}

TEST(Edits, ResizeATurnedBoxFromItsFarCorner) {
  Scene scene = empty_scene();
  const ObjectRef box = draw(scene, {ShapeType::rectangle}, {-0.04, -0.02}, {0.04, 0.02});
  handles(scene, box, kSnap).back().drag({0.001, 0.1});
  EXPECT_EQ(scene.shapes[0].angle, 90);
  handles(scene, box, kSnap).front().drag({-0.03, 0.06});
  EXPECT_EQ(scene.shapes[0].size, (Vec2{0.1, 0.05}));
  EXPECT_EQ(scene.shapes[0].center, (Vec2{-0.005, 0.01}));
}

TEST(Edits, PasteIntoAnotherSceneWithTheMaterials) {
  const Scene from = full_scene();
  Scene to = empty_scene();
  paste_objects(to, copy_objects(from, everything(from)));
  EXPECT_EQ(to, from);
  EXPECT_THROW(paste_objects(to, "a shopping list"), InputError);
}

TEST(Edits, RoundAPlaceToWhatAPixelShowsInsideTheDomain) {
  const Snap fine({empty_scene().domain.box(), {900, 700}}, false);
  EXPECT_EQ(fine.inside({0.1234567, 5}), (Vec2{0.1235, 0.2}));
  EXPECT_EQ(kSnap.inside({0.1234567, 5}), (Vec2{0.125, 0.2}));
}

TEST(Properties, ReadBackWhatTheyShow) {
  Scene scene = full_scene();
  make_pulsed(scene);
  toggle_lattice(scene, {ObjectKind::shape, 0});
  toggle_lattice(scene, {ObjectKind::source, 0});
  scene.shapes[0].material = "gold";
  own_material(scene, {ObjectKind::shape, 0});
  const Scene before = scene;
  for (const ObjectRef object : everything(scene)) {
    ASSERT_GE(properties(scene, object).size(), 3U);
    for (const Property& each : properties(scene, object)) {
      set_property(scene, object, each.path, each.text);
      ASSERT_EQ(scene, before) << each.path;
    }
  }
}

TEST(Properties, KeepPeriodicSidesPairedAndShapesWithTheirMaterial) {
  Scene scene = full_scene();
  set_property(scene, {ObjectKind::domain}, "boundary.top", "periodic");
  EXPECT_THAT(scene.domain.boundary[1], testing::Each(Boundary::periodic));
  set_property(scene, {ObjectKind::domain}, "boundary.bottom", "pec");
  EXPECT_THAT(scene.domain.boundary[1], testing::Each(Boundary::pec));
  set_property(scene, {ObjectKind::material}, "name", "resin");
  EXPECT_EQ(scene.shapes[3].material, "resin");
  EXPECT_THROW(set_property(scene, {ObjectKind::material}, "name", "gold"), InputError);
}

TEST(Charts, ShowASinesAmplitudeAtItsFrequency) {
  ProbeCurve trace{"rx", "Ez", "V/m"};
  for (int n = 0; n < 4000; ++n) {
    trace.time.push_back(n * 1e-11);
    trace.values.push_back(3 * std::sin(kTwoPi * 2e9 * trace.time.back()));
  }
  const Chart chart = probe_charts({trace}, {.sources = {{.waveform = {.frequency = {2e9}}}}}).at(1);
  const Vec2 peak = std::ranges::max(chart.curves.at(0).points, {}, &Vec2::y);
  EXPECT_EQ(peak.x, 2e9);
  EXPECT_NEAR(peak.y, 3, 0.01);
  EXPECT_THAT(chart_readout(chart, peak, chart_bounds(chart)), testing::EndsWith("V/m at 2 GHz"));
}

TEST(Properties, TakeAWavelengthForAFrequencyAndGiveAPulseABandwidth) {
  Scene scene = empty_scene();
  const ObjectRef source = draw(scene, {SourceType::point});
  set_property(scene, source, "waveform.frequency", "30 mm");
  EXPECT_EQ(scene.sources[0].waveform.frequency, (Spectral{0.03, true}));
  EXPECT_EQ(properties(scene, source)[1].text, "30 mm");
  set_property(scene, source, "waveform.frequency", "2.4GHz");
  set_property(scene, source, "waveform.type", "gaussian");
  EXPECT_EQ(scene.sources[0].waveform, (Waveform{WaveformType::gaussian, {2.4e9}, {1.2e9}}));
  EXPECT_THROW(set_property(scene, source, "waveform.frequency", "3 ns"), InputError);
}

}  // namespace
}  // namespace yeewave
