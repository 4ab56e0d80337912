#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "core/scene/scene_file.hpp"
#include "tests/cli/program.hpp"
#include "tests/io/hdf5_reader.hpp"

namespace yeewave {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Cli : public testing::Test, protected Program {
 protected:
  json run_json(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(outcome.out);
  }

  H5::H5File open(const std::string& name) const { return {folder / name, H5F_ACC_RDONLY}; }

  void expect_refusal(const std::string& arguments, int status, const std::string& message) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "") << arguments;
  }
};

TEST_F(Cli, RunWritesResultsNamedAfterTheScene) {
  const json report = run_json("run pipe.toml --device cpu");
  EXPECT_EQ(report["device"], "cpu");
  EXPECT_EQ(report["cells"], json({100, 85}));
  EXPECT_EQ(report["warnings"], json::array());
  const double steps = report["steps"];
  const double seconds = report["seconds"];
  EXPECT_NEAR(steps * report["dt"].get<double>(), 3e-9, report["dt"]);
  EXPECT_DOUBLE_EQ(report["steps_per_second"], steps / seconds);
  EXPECT_DOUBLE_EQ(report["cells_per_second"], steps / seconds * 8500);

  const H5::H5File file = open("pipe.h5");
  EXPECT_EQ(text_attribute(file, "scene"), folder.read("pipe.toml"));
  EXPECT_EQ(number_attribute(file, "steps"), steps);
  EXPECT_EQ(number_attribute(file, "partial"), 0);
  EXPECT_THAT(shape_of(file.openDataSet("fields/Ez")), ElementsAre(86, 101));
  const std::vector<double> trace = values_of(file.openDataSet("monitors/rx/Ez"));
  EXPECT_NEAR(*std::ranges::min_element(trace), -1209.6, 25);
}

TEST_F(Cli, RunReportsEachMonitorForPeople) {
  EXPECT_THAT(run("run pipe.toml --device cpu").out,
              AllOf(HasSubstr("100 × 85 cells"), HasSubstr("pipe.h5"), HasSubstr("rx (probe)"),
                    HasSubstr("kV/m at 1.1")));
}

TEST_F(Cli, SettingsReachTheRunAndItsRecordedScene) {
  EXPECT_EQ(run_json("run --set run.steps=50 pipe.toml --set shapes.pipe.radius=12mm --threads 1 --no-fields "
                     "--output b.h5")["steps"],
            50);
  const H5::H5File file = open("b.h5");
  EXPECT_FALSE(file.nameExists("fields"));
  EXPECT_EQ(parse_scene(text_attribute(file, "scene")).shapes.at(1).radius, 0.012);
}

TEST_F(Cli, RunExportsAnImageAndTables) {
  run_json("run pipe.toml --device cpu --image a.png --csv tables");
  EXPECT_THAT(folder.read("a.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(folder.read("tables/rx.csv"), StartsWith("time (s),Ez (V/m),Hx (A/m),Hy (A/m)\n"));
  EXPECT_THAT(folder.read("tables/fields.csv"), StartsWith("x (m),y (m),Ez (V/m)"));
}

TEST_F(Cli, AnInterruptedRunKeepsWhatItHas) {
  const Outcome outcome = run("run pipe.toml --device cpu --threads 1 --set run.steps=10000000 --json",
                              [](pid_t process) { ::kill(process, SIGINT); });
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr(" of 10000000, "), HasSubstr(" left\n"), HasSubstr("partial"),
                                 Not(HasSubstr("\r"))));
  const H5::H5File file = open("pipe.h5");
  EXPECT_EQ(number_attribute(file, "partial"), 1);
  EXPECT_EQ(number_attribute(file, "steps"), json::parse(outcome.out)["steps"]);
  EXPECT_GT(number_attribute(file, "steps"), 0);
}

TEST_F(Cli, CheckForetellsTheRunAndWritesNothing) {
  const json plan = run_json("check pipe.toml");
  EXPECT_THAT(folder.names(), ElementsAre("pipe.toml"));
  const json report = run_json("run pipe.toml --device reference");
  for (const char* key : {"cells", "dt", "steps", "warnings"}) EXPECT_EQ(plan[key], report[key]) << key;
}

TEST_F(Cli, DevicesGivesAReasonForEachMissingOne) {
  std::vector<std::string> available;
  for (const json& device : run_json("devices")) {
    EXPECT_NE(device.contains("reason"), device["available"].get<bool>()) << device;
    if (device["available"]) {
      available.push_back(device["id"]);
    } else {
      expect_refusal("run pipe.toml --device " + device["id"].get<std::string>(), 1, device["reason"]);
    }
  }
  EXPECT_THAT(available, testing::IsSupersetOf({"cpu", "reference"}));
}

TEST_F(Cli, BenchTimesItsOwnSceneAtAnySize) {
  const json rates = run_json("bench --device cpu --seconds 0.01 --set domain.cell=10mm");
  ASSERT_EQ(rates.size(), 1U);
  EXPECT_EQ(rates[0]["cells"], json({100, 100}));
  EXPECT_GT(rates[0]["cells_per_second"], 0);
}

TEST_F(Cli, BadUsageAndBadScenesGiveStatusTwo) {
  folder.write("bad.toml", "[domain]\nsize = [1, 1]\ncel = 1\n");
  expect_refusal("run bad.toml --json", 2, "bad.toml:3:1: ");
  expect_refusal("check none.toml", 2, "none.toml: cannot read");
  expect_refusal("", 2, "devices");
  expect_refusal("run", 2, "SCENE");
  expect_refusal("run pipe.toml --threads 0", 2, "--threads");
  expect_refusal("run pipe.toml --device abacus", 2, "abacus");
  expect_refusal("run pipe.toml --set run.steps", 2, "KEY=VALUE");
  expect_refusal("run pipe.toml --set shapes.pip.radius=1mm", 2, "did you mean \"pipe\"?");
  expect_refusal("run pipe.toml --set sources.tx.position.x=5m", 2, "source \"tx\"");
  EXPECT_THAT(folder.names(), ElementsAre("bad.toml", "pipe.toml"));
}

TEST_F(Cli, ABadOutputIsFoundBeforeTheRun) {
  const std::string scene = folder.read("pipe.toml");
  std::filesystem::create_symlink("pipe.toml", folder / "link.h5");
  expect_refusal("run pipe.toml --output none/a.h5", 1, "cannot write none/a.h5");
  expect_refusal("run pipe.toml --image none/a.png", 1, "cannot write none/a.png");
  expect_refusal("run pipe.toml --csv pipe.toml", 1, "cannot create the folder");
  expect_refusal("run pipe.toml --output link.h5", 2, "is the scene");
  expect_refusal("run pipe.toml --output a --image ./a", 2, "two outputs");
  EXPECT_EQ(folder.read("pipe.toml"), scene);
  EXPECT_THAT(folder.names(), ElementsAre("link.h5", "pipe.toml"));
}

TEST_F(Cli, SaysItsVersion) { EXPECT_THAT(run("--version").out, testing::MatchesRegex("yeewave [0-9.]+\n")); }

}  // namespace
}  // namespace yeewave
