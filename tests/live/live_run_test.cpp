#include "core/live/live_run.hpp"

#include <gmock/gmock.h>

#include "core/live/edits.hpp"
#include "core/live/sketch.hpp"
#include "tests/live/faulty_device.hpp"
#include "tests/live/host_devices.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

ScenePtr scene_with_source_at(Vec2 position) {
  auto scene = std::make_shared<Scene>(Scene{.domain = {.size = {0.1, 0.08}, .cell = 0.001}});
  const Snap snap({scene->domain.box(), {900, 700}}, false);
  add_sketch(*scene, {SourceType::point}, std::array{position}, snap);
  add_sketch(*scene, {MonitorType::probe}, std::array{Vec2{0.01, 0}}, snap);
  return scene;
}

/// Polls until the news is what is wanted. The limit is only there so that a fault does not hang the suite.
News await(LiveRun& run, const std::function<bool(const News&)>& wanted) {
  for (const double start = seconds_now(); seconds_now() < start + 120;) {
    if (News news = run.poll(); wanted(news)) return news;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  throw std::runtime_error("the news never came");
}

News await_step(LiveRun& run, std::int64_t step) {
  return await(run, [=](const News& news) { return news.status.step >= step; });
}

std::string await_notice(LiveRun& run) {
  return await(run, [](const News& news) { return !news.notices.empty(); }).notices.front().text;
}

TEST(LiveRun, GivesTheFieldOfAPlainRunThroughPausesAndSurveys) {
  const ScenePtr scene = scene_with_source_at({});
  LiveRun run(host_devices(), "cpu");
  run.load(scene);
  await_step(run, 5);
  run.set_playing(false);
  run.step();
  run.set_speed(kFlatOut);
  run.set_playing(true);
  await_step(run, 500);
  const Capture capture = run.capture().get();

  Simulation plain(*scene, find_device("cpu"));
  plain.advance(capture.record.steps);
  EXPECT_EQ(capture.snapshot.fields, plain.snapshot().fields);
}

TEST(LiveRun, MeasuresWhatAPlainRunDoesAndKeepsTheLastCurves) {
  Scene scene = *scene_with_source_at({});
  make_pulsed(scene);
  scene.monitors = {{.type = MonitorType::flux,
                     .name = "out",
                     .from = Vec2{0.02, -0.02},
                     .to = Vec2{0.02, 0.02},
                     .frequencies = {{scene.sources[0].waveform.frequency}}}};
  LiveRun run(host_devices(), "cpu");
  run.set_measuring(true);
  const auto measure = [&] {
    const ScenePtr next = std::make_shared<Scene>(scene);
    run.edit(next);
    const auto is_final = [&](const News& news) {
      return news.status.scene == next && news.status.progress == 1;
    };
    return await(run, is_final).readings.value().charts.at(0).curves;
  };
  const std::vector<Curve> first = measure();
  scene.sources[0].position.x = -0.02;
  const std::vector<Curve> second = measure();
  ASSERT_EQ(second.size(), 2U);
  EXPECT_TRUE(second[1].is_earlier);
  EXPECT_EQ(second[1].points, first.at(0).points);

  Simulation plain(scene, find_device("cpu"));
  run_to_end(plain);
  EXPECT_NEAR(second[0].points.at(0).y, plain.results()["out"]["fraction"].values[0], 1e-5);
  EXPECT_NEAR(second[0].points[0].y, std::atan(0.5) / kPi, 0.01) << "the angle that the segment subtends";
}

TEST(LiveRun, StepsAndResetsWhilePaused) {
  LiveRun run(host_devices(), "cpu");
  run.set_playing(false);
  run.load(scene_with_source_at({}));
  for (int n = 0; n < 3; ++n) run.step();
  EXPECT_EQ(run.capture().get().record.steps, 3);
  await(run, [](const News& news) { return news.frame && news.frame->picture.time > 0; });
  run.reset();
  const News news = await(run, [](const News& each) { return each.frame && each.frame->picture.time == 0; });
  EXPECT_THAT(news.frame->picture.values, testing::Each(0));
}

TEST(LiveRun, EndsADragAtItsLastPlaceAndKeepsTheWave) {
  LiveRun run(host_devices(), "cpu");
  run.load(scene_with_source_at({}));
  const std::int64_t before = await_step(run, 20).status.step;
  ScenePtr last;
  for (int n = 0; n < 300; ++n) run.edit(last = scene_with_source_at({1e-4 * n, 0}));
  EXPECT_GE(await(run, [&](const News& news) { return news.status.scene == last; }).status.step, before);
}

TEST(LiveRun, RunsOnWhenASceneOrAnEditIsRefused) {
  const ScenePtr good = scene_with_source_at({});
  const ScenePtr bad = scene_with_source_at({5, 5});
  LiveRun run(host_devices(), "cpu");
  run.load(good);
  for (const bool loads : {true, false}) {
    loads ? run.load(bad) : run.edit(bad);
    const News news = await(run, [](const News& each) { return !each.refusals.empty(); });
    EXPECT_EQ(news.refusals.front().scene, bad);
    EXPECT_THAT(news.refusals.front().reason, HasSubstr("source1"));
    EXPECT_EQ(await_step(run, news.status.step + 3).status.scene, good);
  }
}

TEST(LiveRun, MakesTheChangeThatWaitedBehindARefusedOne) {
  std::promise<void> gate;
  DeviceSource devices = host_devices();
  devices.choose = [open = gate.get_future().share()](std::string_view id, const Summary& job) {
    open.wait();
    return choose_device(id, job);
  };
  const ScenePtr good = scene_with_source_at({0.02, 0});
  const ScenePtr bad = scene_with_source_at({5, 5});
  LiveRun run(devices, "cpu");
  run.load(scene_with_source_at({}));
  run.edit(scene_with_source_at({0.01, 0}), 1);
  run.edit(good, 1);
  run.edit(scene_with_source_at({4, 4}), 2);
  run.edit(bad, 3);
  gate.set_value();
  const News news = await(run, [](const News& each) { return !each.refusals.empty(); });
  ASSERT_EQ(news.refusals.size(), 1U);
  EXPECT_EQ(news.refusals[0].scene, bad);
  EXPECT_EQ(news.status.scene, good);
}

TEST(LiveRun, KeepsFieldTimeAndTracesThroughASwitch) {
  LiveRun run(host_devices(), "cpu");
  run.load(scene_with_source_at({}));
  await_step(run, 40);
  run.set_playing(false);
  const Capture before = run.capture().get();
  run.switch_device("reference");
  const Capture after = run.capture().get();
  EXPECT_EQ(after.record.device, "reference");
  EXPECT_EQ(after.record.time, before.record.time);
  const auto& field = before.snapshot.fields[0];
  EXPECT_THAT(after.snapshot.fields[0],
              testing::Pointwise(testing::FloatNear(1e-5F * std::ranges::max(field)), field));
  EXPECT_EQ(after.results["probe1"]["Ez"].values, before.results["probe1"]["Ez"].values);
}

TEST(LiveRun, ScrollsTheTraceOfASineButHoldsThatOfAPulse) {
  for (const WaveformType type : {WaveformType::sine, WaveformType::ricker}) {
    Scene scene = *scene_with_source_at({});
    scene.sources[0].waveform.type = type;
    LiveRun run(host_devices(), "cpu");
    run.set_playing(false);
    run.load(std::make_shared<Scene>(scene));
    for (int n = 0; n < 3000; ++n) run.step();
    const News news = await(run, [](const News& each) {
      return each.traces && each.traces->at(0).time.back() > 2998 * each.status.summary.dt;
    });
    const ProbeCurve& curve = news.traces->at(0);
    EXPECT_EQ(curve.time.front() < 2 * news.status.summary.dt, type == WaveformType::ricker);
    EXPECT_NEAR(curve.span.x, curve.time.front(), 2 * news.status.summary.dt);
  }
}

TEST(LiveRun, UsesAnotherDeviceWhenOneWillNotStart) {
  LiveRun run(with_faulty(Failure::no_memory), "faulty");
  run.load(scene_with_source_at({}));
  EXPECT_THAT(await_notice(run), HasSubstr("out of memory"));
  run.switch_device("faulty");
  EXPECT_THAT(await_notice(run), HasSubstr("Staying on cpu"));
  EXPECT_EQ(await_step(run, 10).status.device.id, "cpu");
}

TEST(LiveRun, StartsAgainElsewhereWhenItsDeviceIsLost) {
  LiveRun run(with_faulty(Failure::lost), "faulty");
  run.load(scene_with_source_at({}));
  EXPECT_THAT(await_notice(run), testing::AllOf(HasSubstr("started again on cpu"), HasSubstr("device lost")));
  EXPECT_EQ(await_step(run, 10).status.device.id, "cpu");
}

TEST(LiveRun, PausesAtRestWhenTheFieldDiverges) {
  LiveRun run(with_faulty(Failure::diverges), "faulty");
  run.load(scene_with_source_at({}));
  EXPECT_THAT(await(run, [](const News& news) { return news.halted; }).notices.at(0).text,
              HasSubstr("diverged"));
  const Capture capture = run.capture().get();
  EXPECT_EQ(capture.record.device, "faulty");
  EXPECT_EQ(capture.record.steps, 0);
}

TEST(LiveRun, MeasuresEachDeviceOrSaysWhyNot) {
  LiveRun run(with_faulty(Failure::no_memory), "cpu");
  run.load(scene_with_source_at({}));
  await(run, [&](const News&) { return run.devices().size() == 2 && !run.devices()[1].pending; });
  EXPECT_EQ(run.devices()[0].excuse, "out of memory");
  EXPECT_GT(run.devices()[1].rate, 0);
}

TEST(LiveRun, HasNothingToCaptureBeforeAScene) {
  LiveRun run(host_devices(), "cpu");
  EXPECT_THROW(run.capture().get(), std::runtime_error);
}

}  // namespace
}  // namespace yeewave
