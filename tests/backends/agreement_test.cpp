// Every device against the reference, and against itself however the work is cut up.
#include <map>

#include "tests/support/random_scene.hpp"

namespace yeewave::test {
namespace {

struct Outcome {
  Snapshot snapshot;
  Results results;
  /// The largest out-of-plane field of the run.
  double peak = 0;
};

Outcome outcome_of(Simulation simulation, int steps, int batch) {
  double peak = 0;
  while (simulation.step() < steps) {
    simulation.advance(std::min<std::int64_t>(batch, steps - simulation.step()));
    peak = std::max(peak, simulation.norms().peak);
  }
  return {simulation.snapshot(), simulation.results(), peak};
}

Outcome from_noise(const Scene& scene, const DevicePtr& device, int steps, int batch) {
  Simulation simulation(scene, device);
  simulation.fill_with_noise();
  return outcome_of(std::move(simulation), steps, batch);
}

void expect_within(const Outcome& a, const Outcome& b, double tolerance) {
  const bool is_ez = a.snapshot.polarization == Polarization::ez;
  for (const Component c : kComponents) {
    const double peak = b.peak * (c == Component::z ? 1 : is_ez ? 1 / kImpedance0 : kImpedance0);
    const auto n = static_cast<int>(c);
    EXPECT_LE(largest_difference(a.snapshot.fields[n], b.snapshot.fields[n]), tolerance * peak)
        << "component " << n;
    for (const MonitorResult& probe : b.results.monitors) {
      EXPECT_LE(largest_difference(trace(a.results, probe.name, c), trace(b.results, probe.name, c)),
                tolerance * peak)
          << probe.name << ", component " << n;
    }
  }
}

using Agreement = OnDevice;

TEST_P(Agreement, RandomScenesMatchTheReference) {
  static std::map<unsigned, Outcome> references;
  for (unsigned seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const Scene scene = random_scene(seed);
    if (!references.contains(seed))
      references[seed] = outcome_of({scene, find_device("reference")}, 2000, 50);
    ASSERT_GT(references[seed].peak, 0);
    expect_within(outcome_of({scene, device()}, 2000, 2000), references[seed], 1e-4);
  }
}

// Short enough for an interpreter that checks every access: see tests/robustness/kernels.sh.
TEST_P(Agreement, TheFirstStepsMatchTheReference) {
  Tuning tuning = GetParam().tuning;
  tuning.large_tiles = true;
  for (const unsigned seed : {0, 1, 2, 3, 7, 20}) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const Scene scene = seed < 20 ? random_scene(seed) : random_scene(seed, 0.4);
    expect_within(from_noise(scene, find_device(GetParam().info.id, tuning), 3, 3),
                  from_noise(scene, find_device("reference"), 3, 3), 1e-4);
  }
}

TEST_P(Agreement, LargeScenesMatchTheReference) {
  static std::map<unsigned, Outcome> references;
  Tuning tuning = GetParam().tuning;
  tuning.large_tiles = true;
  for (unsigned seed = 20; seed < 24; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const Scene scene = random_scene(seed, 0.7);
    if (!references.contains(seed)) references[seed] = from_noise(scene, find_device("reference"), 50, 50);
    expect_within(from_noise(scene, find_device(GetParam().info.id, tuning), 50, 50), references[seed], 1e-4);
  }
}

// Tiles that one medium fills have code of their own, and so has each set of features that may meet in a
// tile.
TEST_P(Agreement, EveryPairOfMediaMatchesTheReference) {
  Tuning tuning = GetParam().tuning;
  tuning.large_tiles = true;
  for (const unsigned seed : {40, 41}) {
    Scene scene = random_scene(seed);
    scene.domain.size = {0.42, 0.3};
    scene.domain.boundary = {};
    scene.sources = {{.waveform = {.frequency = {8e9}}, .amplitude = 1e-5, .position = {-0.1, 0.1}}};
    scene.materials.push_back({.name = "m5", .lorentz = std::vector<LorentzPole>(5, {0.3, 20e9, 1e9})});
    scene.shapes = {{.type = ShapeType::ellipse, .center = {0.13, 0}, .size = {0.03, 0.1}, .angle = 20}};
    for (const auto& [around, within] :
         {std::pair(0, 2), {1, 2}, {2, 4}, {3, 2}, {4, 2}, {5, 2}, {1, 3}, {3, 4}}) {
      SCOPED_TRACE(fmt::format("seed {}, m{} around m{}", seed, around, within));
      scene.domain.background = fmt::format("m{}", around);
      scene.shapes[0].material = fmt::format("m{}", within);
      expect_within(from_noise(scene, find_device(GetParam().info.id, tuning), 30, 30),
                    from_noise(scene, find_device("reference"), 30, 30), 1e-4);
    }
  }
}

TEST_P(Agreement, BatchesTilesAndThreadsChangeNoBit) {
  const std::vector<Tuning> tunings =
      walks_as_gpu() ? std::vector<Tuning>{{.depth = 1, .large_tiles = false},
                                           {.depth = 21, .large_tiles = false},
                                           {.depth = 4, .large_tiles = true},
                                           {.depth = 12, .large_tiles = true, .mixes_variants = false},
                                           {.passes = 1},
                                           {.depth = 6, .passes = 5, .large_tiles = false},
                                           {.thread_rows = 8}}
                     : std::vector<Tuning>{{.threads = 1},
                                           {.depth = 1, .threads = 3},
                                           {.depth = 5, .tile = {{32, 9}}},
                                           {.depth = 37, .tile = {{100, 70}}}};
  for (const unsigned seed : {30, 31, 32, 33}) {
    const Scene scene = random_scene(seed, 0.4);
    const auto run = [&](const DevicePtr& on, int batch) { return from_noise(scene, on, 100, batch); };
    const Outcome whole = run(device(), 100);
    for (const int batch : {1, 7}) {
      SCOPED_TRACE(fmt::format("seed {}, batches of {}", seed, batch));
      expect_within(run(device(), batch), whole, 0);
    }
    for (std::size_t n = 0; n < tunings.size(); ++n) {
      SCOPED_TRACE(fmt::format("seed {}, tuning {}", seed, n));
      Tuning tuning = tunings[n];
      if (tuning.thread_rows && is_emulated() && seed != 30) continue;  // each variant is compiled again
      tuning.walker = GetParam().tuning.walker;
      expect_within(run(find_device(GetParam().info.id, tuning), 100), whole, 0);
    }
  }
}

TEST_P(Agreement, LookingMovingAndResettingChangeNoBit) {
  for (const unsigned seed : {2, 3, 4, 5}) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const Scene scene = random_scene(seed);
    const Outcome whole = outcome_of({scene, device()}, 1500, 1500);
    Simulation simulation(scene, device());
    simulation.advance(99);
    simulation.reset();
    for (int stop = 0; stop < 3; ++stop) {
      simulation.advance(401);
      simulation.snapshot();
      simulation.results();
      simulation.move_to(find_device("reference"));
      simulation.move_to(device());
      EXPECT_EQ(simulation.edit(scene), Edit::kept_field);
    }
    expect_within(outcome_of(std::move(simulation), 1500, 1500), whole, 0);
  }
}

YEEWAVE_ON_EVERY_DEVICE(Agreement);

TEST(InstructionSets, NarrowerVectorsAgree) {
  for (const unsigned seed : {0, 1, 2, 3, 7, 15}) {
    const Scene scene = random_scene(seed);
    const Outcome widest = outcome_of({scene, find_device("cpu")}, 600, 50);
    for (const int lanes : {4, 8}) {
      SCOPED_TRACE(fmt::format("seed {}, {} lanes", seed, lanes));
      expect_within(outcome_of({scene, find_device("cpu", {.lanes = lanes})}, 600, 600), widest, 1e-4);
    }
  }
}

}  // namespace
}  // namespace yeewave::test
