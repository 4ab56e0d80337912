// What holds of any scene. YEEWAVE_SEEDS=N tries more of them.
#include "backends/registry.hpp"
#include "core/engine/state.hpp"
#include "core/model/ending.hpp"
#include "tests/support/random_scene.hpp"

namespace yeewave::test {
namespace {

void for_each_scene(const std::function<void(Scene)>& check) {
  const char* asked = std::getenv("YEEWAVE_SEEDS");
  for (unsigned seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 24); ++seed) {
    const Scene scene = random_scene(seed, 0.06);
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, to_toml(scene)));
    check(scene);
  }
}

Simulation after(Index steps, const Scene& scene) {
  Simulation simulation(scene, find_device("cpu"));
  simulation.advance(steps);
  return simulation;
}

/// About x = 0.
Scene mirrored(Scene scene) {
  const auto flip = [](auto&... points) { ((points.x = -points.x), ...); };
  std::swap(scene.domain.boundary[0][0], scene.domain.boundary[0][1]);
  for (Shape& shape : scene.shapes) {
    flip(shape.center, shape.repeat.step[0], shape.repeat.step[1]);
    for (Vec2& point : shape.points) flip(point);
    shape.angle = -shape.angle;
  }
  for (Source& source : scene.sources) {
    flip(source.position, source.from, source.to);
    if (source.center) flip(*source.center);
    std::swap(source.from, source.to);
    source.angle = 180 - source.angle;
    source.steer = -source.steer;
    if (source.type == SourceType::point && source.component == Component::y) source.amplitude *= -1;
  }
  for (Monitor& monitor : scene.monitors) flip(monitor.position);
  return scene;
}

std::vector<double> traces_of(Simulation simulation) {
  const Results results = simulation.results();
  std::vector<double> all;
  for (const MonitorResult& probe : results.monitors)
    all.insert(all.end(), trace(results, probe.name).begin(), trace(results, probe.name).end());
  return all;
}

TEST(AnyScene, SurvivesSavingAndLoading) {
  for_each_scene([](const Scene& scene) {
    const Scene loaded = parse_scene(to_toml(scene));
    EXPECT_EQ(to_toml(loaded), to_toml(scene));
    EXPECT_TRUE(after(200, loaded).snapshot().fields == after(200, scene).snapshot().fields);
  });
}

TEST(AnyScene, DoesNotGrowOnceItsSourcesHaveEnded) {
  for_each_scene([](Scene scene) {
    for (Source& source : scene.sources) source.waveform.type = WaveformType::gaussian;
    Simulation simulation = after(0, scene);
    double most = 0;
    for (const Index end = ending_of(*simulation.model()).sources_settle; simulation.step() < end;) {
      simulation.advance(7);
      most = std::max(most, simulation.norms().energy);
    }
    simulation.advance(8000);
    // The energy leaves out what poles hold, and may get that back.
    EXPECT_LE(simulation.norms().energy, 2 * most);
  });
}

TEST(AnyScene, IsReciprocal) {
  int tried = 0;
  for_each_scene([&](Scene scene) {
    const auto heard = [&](Vec2 from, Vec2 to) {
      scene.sources = {{.waveform = {WaveformType::ricker, {8e9}}, .position = from}};
      scene.monitors = {probe_at("far", to), probe_at("near", from)};
      return after(1000, scene).results();
    };
    const Vec2 a = scene.monitors[0].position;
    const Vec2 b = scene.monitors[1].position;
    try {
      const Results there = heard(a, b);
      const Results back = heard(b, a);
      const double peak = std::max(largest(trace(there, "near")), largest(trace(back, "near")));
      EXPECT_LT(largest_difference(trace(there, "far"), trace(back, "far")), 1e-4 * peak);
      ++tried;
    } catch (const InputError& error) {
      EXPECT_NE(std::string_view(error.what()).find("lies in metal"), std::string_view::npos) << error.what();
    }
  });
  EXPECT_GT(tried, 12);
}

TEST(AnyScene, MirroredGivesTheMirroredField) {
  for_each_scene([](Scene scene) {
    // A beam is cut off at a periodic side, and the seam takes its value from the low end.
    const auto& sides = scene.domain.boundary;
    if (sides[0][0] == Boundary::periodic)
      std::erase_if(scene.sources, [](const Source& source) { return source.type == SourceType::beam; });
    const std::vector<double> traces = traces_of(after(1000, scene));
    EXPECT_LE(largest_difference(traces, traces_of(after(1000, mirrored(scene)))), 1e-4 * largest(traces));
  });
}

TEST(Divergence, IsPlacedWhereItBegan) {
  const auto model = build_model(scene_of("domain = { size = [1, 1], cell = 0.01 }"));
  const Vec2 place = model->grid.position_of(Site{40, 70});
  for (const float bad : {1e25F, NAN}) {
    State state{std::vector<float>(model->layout.size)};
    state.values[40 * model->layout.extent[0] + 70] = bad;
    const auto backend = find_device("cpu")->open(model);
    backend->load(state);
    backend->advance(std::isnan(bad) ? 20 : 1, {}, {});
    EXPECT_LT(length(worst_position(backend->values(), *model) - place), 0.015);
  }
}

}  // namespace
}  // namespace yeewave::test
