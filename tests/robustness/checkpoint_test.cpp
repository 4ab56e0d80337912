#include "core/io/checkpoint.hpp"

#include <gmock/gmock.h>

#include "backends/registry.hpp"
#include "core/io/checkpoint_file.hpp"
#include "tests/io/scratch_folder.hpp"
#include "tests/support/random_scene.hpp"

namespace yeewave::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kFixtures = YEEWAVE_SOURCE_DIR "/tests/robustness/format-1/";

struct Job {
  Job(const Scene& scene, DevicePtr device) : simulation(scene, std::move(device)) {}

  Job& until(Index step) {
    finisher.advance(step - simulation.step());
    return *this;
  }
  Job& to_end() {
    run_to_end(simulation, finisher, {});
    return *this;
  }
  Job& from(const std::filesystem::path& path) {
    resume(path, simulation, finisher);
    return *this;
  }
  void save(const std::filesystem::path& path) { save_checkpoint(path, simulation, finisher); }

  Simulation simulation;
  Finisher finisher{simulation, true};
};

/// Every number that a run gives, in turn.
std::vector<double> numbers_of(Simulation& simulation) {
  std::vector<double> all{static_cast<double>(simulation.step())};
  for (const auto& field : simulation.snapshot().fields) all.append_range(field);
  for (const MonitorResult& monitor : simulation.results().monitors) {
    for (const Dataset& data : monitor.datasets) all.append_range(data.values);
  }
  return all;
}

void expect_same(Job& a, Job& b) {
  EXPECT_EQ(a.simulation.step(), b.simulation.step());
  EXPECT_EQ(largest_difference(numbers_of(a.simulation), numbers_of(b.simulation)), 0);
  EXPECT_EQ(a.simulation.results().warnings, b.simulation.results().warnings);
  EXPECT_EQ(a.finisher.warnings(), b.finisher.warnings());
}

/// Poles, an absorber, a plane wave, a trace and spectra; it has no [run].
Scene rod(WaveformType waveform) {
  Scene scene = load_scene(kFixtures + "scene.toml");
  scene.run = {};
  scene.sources[0].waveform.type = waveform;
  if (waveform == WaveformType::sine) {
    scene.sources[0].waveform.bandwidth = {};
    scene.monitors[1].frequencies = {{scene.sources[0].waveform.frequency}};
  }
  return scene;
}

Scene lasting(Scene scene, Index steps) {
  scene.run = {.steps = steps};
  return scene;
}

class Resuming : public OnDevice {
 protected:
  ScratchFolder folder;
  std::filesystem::path file = folder / "state";
};

TEST_P(Resuming, ChangesNoBitOfAPulseOrASineOrWhereTheyEnd) {
  for (const WaveformType waveform : {WaveformType::gaussian, WaveformType::sine}) {
    const Scene scene = rod(waveform);
    Job whole(scene, device());
    const Index end = whole.to_end().simulation.step();
    Job(scene, device()).save(file);
    for (const Index step : {Index{1}, end / 7, end / 2, end - 200, end - 5, end - 1, end})
      Job(scene, device()).from(file).until(step).save(file);
    expect_same(Job(scene, device()).from(file).to_end(), whole);
  }
}

TEST_P(Resuming, GoesOnToALongerRun) {
  for (const WaveformType waveform : {WaveformType::gaussian, WaveformType::sine}) {
    const Scene longer = lasting(rod(waveform), 901);
    Job(lasting(longer, 333), device()).to_end().save(file);
    expect_same(Job(longer, device()).from(file).to_end(), Job(longer, device()).to_end());
  }
  const Scene pulse = rod(WaveformType::gaussian);
  Job(lasting(pulse, 333), device()).to_end().save(file);
  expect_same(Job(pulse, device()).from(file).to_end(), Job(pulse, device()).to_end());
}

TEST_P(Resuming, TakesACheckpointOfAnotherDevice) {
  const Scene scene = lasting(rod(WaveformType::gaussian), 400);
  Job(scene, find_device("reference")).until(130).save(file);
  const Results resumed = Job(scene, device()).from(file).to_end().simulation.results();
  const Results whole = results_of(scene);
  EXPECT_LT(largest_difference(trace(resumed, "behind"), trace(whole, "behind")), 1e-4);
  EXPECT_LT(largest_difference(resumed["through"]["fraction"].values, whole["through"]["fraction"].values),
            1e-4);
}

YEEWAVE_ON_EVERY_DEVICE(Resuming);

class Checkpoint : public testing::Test {
 protected:
  void expect_refusal(const Scene& other, const std::string& reason) const {
    EXPECT_THAT([&] { Job(other, cpu).from(file); },
                ThrowsMessage<InputError>(AllOf(HasSubstr(file.string()), HasSubstr(reason))));
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "state";
  DevicePtr cpu = find_device("cpu");
  Scene scene = load_scene(kFixtures + "scene.toml");
};

TEST_F(Checkpoint, OfARandomSceneChangesNoBit) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    scene = lasting(random_scene(seed), 700);
    Job whole(scene, cpu);
    whole.until(37 + 41 * seed).save(file);
    expect_same(Job(scene, cpu).from(file).to_end(), whole.to_end());
  }
}

TEST_F(Checkpoint, KeepsTheSearchForResonancesAndTheWarningOfAFieldThatWillNotSettle) {
  for (const char* monitor : {"type = 'resonances', band = [2e8, 5e8]", "type = 'probe'"}) {
    scene = scene_of(R"(
      domain = { size = [1, 0.7], cell = 0.1, boundary = "pec" }
      sources = [{ type = "point", position = [0.2, 0.1], waveform = { type = "ricker", frequency = 3e8 } }]
      monitors = [{ name = "p", position = [-0.3, 0.2], <> }])",
                     monitor);
    Job whole(scene, cpu);
    const Index end = whole.to_end().simulation.step();
    for (const Index step : {3 * end / 4, end}) {
      Job(scene, cpu).until(step).save(file);
      expect_same(Job(scene, cpu).from(file).to_end(), whole);
    }
  }
}

TEST_F(Checkpoint, OfAnotherSceneIsRefused) {
  Job(scene, cpu).until(100).save(file);
  for (const auto& [key, value, section] : {std::array{"domain.pml_cells", "9", "[domain]"},
                                            {"materials.dye.lorentz.0.delta", "0.81", "[materials]"},
                                            {"shapes.rod.radius", "301nm", "[[shapes]]"},
                                            {"sources.wave.phase", "1", "[[sources]]"},
                                            {"monitors.behind.position.x", "0.7um", "[[monitors]]"},
                                            {"run.steps", "99", "longer [run]"}}) {
    Scene other = scene;
    set_value(other, key, value);
    expect_refusal(other, section);
  }
}

TEST_F(Checkpoint, KnowsAPictureByItsContent) {
  const auto with_picture = [&](const std::string& name, const std::string& pixels) {
    scene.shapes = {{.type = ShapeType::image,
                     .material = "dye",
                     .size = {4e-7, 4e-7},
                     .file = folder.write(name, "P5 2 1 255 " + pixels)}};
    return scene;
  };
  Job(with_picture("a.pgm", "0\xff"), cpu).until(10).save(file);
  EXPECT_EQ(Job(with_picture("moved.pgm", "0\xff"), cpu).from(file).simulation.step(), 10);
  expect_refusal(with_picture("a.pgm",
                              "\xff"
                              "0"),
                 "[[shapes]]");
}

TEST_F(Checkpoint, ThatIsDamagedAnywhereIsRefused) {
  write_arrays(file, {{"a", "text"},
                      {"b", std::vector<float>{1, 2}},
                      {"c", std::vector<double>{}},
                      {"d", std::vector{3.0}}});
  const std::string whole = folder.read("state");
  EXPECT_EQ(read_arrays(file).size(), 4U);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::vector<std::string> damaged{whole.substr(0, at), whole + whole[at], std::string(whole).erase(at, 1)};
    for (int bit = 0; bit < 8; ++bit) damaged.emplace_back(whole)[at] ^= static_cast<char>(1 << bit);
    for (const std::string& bytes : damaged)
      EXPECT_THROW(read_arrays(folder.write("state", bytes)), InputError) << at;
  }
}

TEST_F(Checkpoint, ThatLacksAnArrayOrIsNoneIsRefused) {
  expect_refusal(scene, "No such file");
  folder.write("state", to_toml(scene));
  expect_refusal(scene, "not a checkpoint");
  folder.write("state", "yeewave checkpoint 2\n");
  expect_refusal(scene, "later format");
  for (const char* name : {"state", "spectra/sums", "sources/0", "traces/0/1", "grid", "step"}) {
    Arrays arrays = read_arrays(kFixtures + "checkpoint");
    std::visit([](auto& values) { values.pop_back(); }, arrays.at(name));
    write_arrays(file, arrays);
    expect_refusal(scene, name);
  }
}

}  // namespace
}  // namespace yeewave::test
