#include "core/engine/memory.hpp"

#include <regex>

#include "backends/registry.hpp"
#include "core/io/replace_file.hpp"
#include "core/scene/limits.hpp"
#include "tests/robustness/commands.hpp"
#include "tests/support/random_scene.hpp"

namespace yeewave::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const DeviceInfo kSmallGpu{.id = "cuda:0", .is_gpu = true, .memory_bytes = 100'000'000};
const Saving kEverything{true, true, true};

Scene pipe_of(const char* cell) {
  Scene scene = load_scene(YEEWAVE_SOURCE_DIR "/resources/scenes/buried-pipe.toml");
  set_value(scene, "domain.cell", cell);
  return scene;
}

std::string suggested_cell(const std::string& message) {
  std::smatch match;
  EXPECT_TRUE(std::regex_search(message, match, std::regex("set `cell` to (.*?) or more"))) << message;
  return match[1];
}

TEST(Memory, TheSuggestedCellFitsAndOneMuchFinerDoesNot) {
  for (const MemoryBudget& budget :
       {MemoryBudget(kSmallGpu, kEverything, 1e12), MemoryBudget(kSmallGpu, kEverything, 3e7),
        MemoryBudget({.id = "cpu"}, kEverything, 1e8)}) {
    for (const char* cell : {"50 um", "1 um", "1e-20"}) {
      Scene scene = pipe_of(cell);
      scene = pipe_of(suggested_cell(budget.fault(scene, forecast(scene))).c_str());
      EXPECT_EQ(budget.fault(*build_model(scene)), "") << cell;
      *scene.domain.cell *= 0.9;
      EXPECT_NE(budget.fault(*build_model(scene)), "") << cell;
    }
  }
}

TEST(Memory, AForecastIsNeverAboveWhatIsTaken) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    const Scene scene = random_scene(seed);
    const Footprint least = forecast(scene).footprint;
    const Footprint taken = footprint_of(*build_model(scene));
    for (const auto part : {&Footprint::device, &Footprint::model, &Footprint::spectra, &Footprint::traces,
                            &Footprint::snapshot, &Footprint::state})
      EXPECT_LE(least.*part, taken.*part) << seed;
  }
}

TEST(Memory, ARefusalNamesWhatIsShortAndWhatWouldHelp) {
  const auto model = build_model(pipe_of("0.15 mm"));
  EXPECT_THAT(MemoryBudget(kSmallGpu, kEverything, 3e7).fault(*model),
              AllOf(HasSubstr("the host has 30 MB"), HasSubstr("--no-fields")));
  EXPECT_EQ(MemoryBudget(kSmallGpu, {.traces = true}, 3e7).fault(*model), "");
  EXPECT_THAT(MemoryBudget(kSmallGpu, {}, 1e12).fault(*build_model(pipe_of("50 um"))),
              HasSubstr("cuda:0 has 100 MB"));
}

TEST(Memory, AnEditThatIsTooLargeChangesNothing) {
  Simulation simulation(pipe_of("2 mm"), find_device("cpu"));
  simulation.advance(10);
  EXPECT_THAT([&] { simulation.edit(pipe_of("20 nm")); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("set `cell` to")));
  EXPECT_EQ(simulation.step(), 10);
}

TEST(Memory, AJobsControlGroupLimitsIt) {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder / "jobs/7");
  std::filesystem::create_directories(folder / "memory");
  folder.write("jobs/memory.max", "5000\n");
  folder.write("jobs/7/memory.max", "max\n");
  folder.write("memory/memory.limit_in_bytes", "3000\n");
  EXPECT_EQ(group_memory_limit(folder.write("new", "0::/jobs/7\n"), folder.path()), 5000);
  EXPECT_EQ(group_memory_limit(folder.write("old", "5:cpu:/a\n4:memory:/docker/a\n"), folder.path()), 3000);
  EXPECT_EQ(group_memory_limit(folder.write("free", "0::/\n"), folder.path()), Box::kFar);
}

TEST(Disk, ThatHasNoRoomIsFoundBeforehand) {
  const ScratchFolder folder;
  EXPECT_THAT([&] { check_writable(folder / "a", 1e20); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("free some space")));
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

/// The program is killed if it takes more memory or processor time than a refusal should.
class Capped : public Commands {
 protected:
  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer cannot start under a cap on memory";
#endif
    setup = "ulimit -v 500000 && ulimit -t 3";
  }

  const std::string pipe = "run pipe.toml --device cpu --threads 1 ";
};

TEST_F(Capped, AGridThatIsTooLargeIsRefusedAndTheSuggestedOneRuns) {
  EXPECT_THAT(failure_of("check pipe.toml --set domain.cell=1nm", 1), HasSubstr("set `cell` to"));
  EXPECT_THAT(run("check pipe.toml --set domain.cell=20um").err, HasSubstr("set `cell` to"));
  const std::string brief =
      pipe + "--set run.steps=1 --checkpoint state --output /dev/null --set domain.cell=";
  report_of(brief + "'" + suggested_cell(failure_of(brief + "2um", 1)) + "'");
}

TEST_F(Capped, ASweepWithACaseThatIsTooLargeIsRefused) {
  const std::string sweep = "sweep pipe.toml --device cpu --threads 1 --vary ";
  EXPECT_THAT(failure_of(sweep + "domain.cell=2mm,2um", 1), HasSubstr("case 1 (domain.cell=2um)"));
  EXPECT_THAT(failure_of(sweep + "run.steps=10,1e12", 1), HasSubstr("fewer steps or probes"));
}

TEST_F(Capped, TracesAndSpectraThatAreTooLargeAreRefused) {
  EXPECT_THAT(failure_of(pipe + "--set run.steps=1e12", 1), HasSubstr("fewer steps or probes"));
  EXPECT_THAT(failure_of(pipe + "--set run.duration=3s", 1), HasSubstr("fewer steps or probes"));
  for (const char* monitor : {"type = 'field'", "type = 'far_field'\nangles = 100000"}) {
    folder.write("many.toml",
                 fmt::format("{}\n[[monitors]]\nname = 'm'\n{}\ncenter = [0.1, 0.1]\nsize = [0.1, 0.1]\n"
                             "frequencies = {{ from = 1e9, to = 2e9, count = 100000 }}",
                             folder.read("pipe.toml"), monitor));
    EXPECT_THAT(failure_of("run many.toml --device cpu", 1), HasSubstr("fewer frequencies"));
  }
}

TEST_F(Capped, TracesThatFillTheMemoryEndTheRunWithWhatItHas) {
  std::string text = R"(
    domain = { size = [1, 1], cell = 0.1, boundary = "pec" }
    sources = [{ type = "point", position = [0.2, 0.1], waveform = { type = "ricker", frequency = 1e8 } }]
    run = { until_decay = 1e-30, duration = 1 }
  )";
  for (int n = 0; n < 200; ++n)
    text += fmt::format("[[monitors]]\nname = 'p{}'\ntype = 'probe'\nposition = [0, 0]\n", n);
  folder.write("box.toml", text);
  EXPECT_THAT(failure_of("run box.toml --device cpu --threads 1", 1), HasSubstr("traces filled the memory"));
  EXPECT_EQ(attribute("box.h5", "partial"), 1);
}

TEST_F(Capped, WhatIsPastALimitIsRefused) {
  const auto times = [](std::int64_t count, std::string_view piece) {
    return fmt::format("{}", fmt::join(std::vector(count, piece), ""));
  };
  const std::string shape = "[[shapes]]\nmaterial = 'glass'\n";
  const std::string lattice = "repeat = { step = [[1e-3, 0], [0, 1e-3]], count = ";
  folder.write("huge.pgm", "P5 9000 9000 255 x");
  for (const auto& [text, message] : std::vector<std::array<std::string, 2>>{
           {std::string(limits::kFileBytes, '#'), "larger than 16 MiB"},
           {"a = " + times(1'000'000, "["), "nested"},
           {"a = [" + times(limits::kValues, "0,") + "]", "values"},
           {shape + "type = 'circle'\ncenter = [0, 0]\nradius = 1\n" + lattice + "[1001, 1000] }",
            "at most 1000000"},
           {shape + "type = 'polygon'\npoints = [" + times(limits::kListLength + 1, "[0,0],") + "]",
            "at most 100000"},
           {shape + "type = 'polygon'\npoints = [" + times(11, "[0,0],") + "]\n" + lattice + "[1000, 1000] }",
            "at most 10000000"},
           {shape + "type = 'image'\nfile = 'huge.pgm'\ncenter = [0, 0]\nsize = [1, 1]", "scale it down"},
           {"[[sources]]\ntype = 'point'\nposition = [0, 0]\nwaveform = { type = 'sine', frequency = 1e9 "
            "}\n" +
                lattice + "[400, 400] }",
            "at most 100000"},
           {times(limits::kMonitors + 1, "[[monitors]]\nname = 'p'\ntype = 'probe'\nposition = [0, 0]\n"),
            "at most 10000 monitors"},
           {"[[monitors]]\nname = 'm'\ntype = 'scattering'\nfrequencies = { from = 1, to = 2, count = 100001 "
            "}",
            "at most 100000"}}) {
    folder.write("past.toml", "domain.size = [1, 1]\n" + text);
    EXPECT_THAT(failure_of("run past.toml --device cpu", 2), HasSubstr(message));
  }
  EXPECT_THAT(failure_of("run /dev/zero", 2), HasSubstr("larger than 16 MiB"));
}

}  // namespace
}  // namespace yeewave::test
