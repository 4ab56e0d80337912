#include <gmock/gmock.h>

#include <cmath>
#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/cli/program.hpp"
#include "tests/io/hdf5_reader.hpp"

namespace yeewave {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNan;

class SweepCommand : public testing::Test {
 protected:
  Outcome sweep(const std::string& arguments) const { return program.run("sweep pipe.toml " + arguments); }
  H5::H5File file(const std::string& name = "pipe-sweep.h5") const {
    return {program.folder / name, H5F_ACC_RDONLY};
  }
  std::vector<double> values(const std::string& path, const std::string& name = "pipe-sweep.h5") const {
    return values_of(file(name).openDataSet(path));
  }
  std::vector<double> trace(std::size_t row) const {
    const auto length = static_cast<std::ptrdiff_t>(shape_of(file().openDataSet("monitors/rx/Ez")).at(1));
    const std::vector<double> all = values("monitors/rx/Ez");
    const auto first = all.begin() + static_cast<std::ptrdiff_t>(row) * length;
    return {first, first + length};
  }

  Program program;
};

TEST_F(SweepCommand, WritesOneFileWithARowForEachCase) {
  const Outcome outcome = sweep(
      "--vary run.steps=300:400 --count 2 --vary domain.polarization=Hz,Ez --grid --json "
      "--set shapes.pipe.radius=7mm");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["steps"], 1400);
  EXPECT_THAT(program.folder.names(), ElementsAre("pipe-sweep.h5", "pipe.toml"));
  EXPECT_THAT(values("sweep/run.steps"), ElementsAre(300, 300, 400, 400));
  EXPECT_THAT(shape_of(file().openDataSet("sweep/domain.polarization")), ElementsAre(4));
  EXPECT_THAT(text_attribute(file().openGroup("/"), "scene"), HasSubstr("7 mm"));
  EXPECT_EQ(shape_of(file().openDataSet("monitors/rx/time")), shape_of(file().openDataSet("monitors/rx/Hz")));
  EXPECT_THAT(trace(0), Each(IsNan()));
  EXPECT_THAT(trace(1).back(), IsNan());
  ASSERT_EQ(program.run("run pipe.toml --set run.steps=400 --set shapes.pipe.radius=7mm").status, 0);
  EXPECT_EQ(trace(3), values("monitors/rx/Ez", "pipe.h5"));
}

TEST_F(SweepCommand, BadRequestsAreRefusedAndWriteNothing) {
  for (const char* arguments : {"--count 3", "--vary run.steps", "--vary run.step=1:2 --count 2",
                                "--vary run.steps=1:2 --count 0", "--vary run.steps=1:2 --count 2 --count 3",
                                "--vary run.steps=1,2 -o pipe.toml", "--vary run.steps=1,2 --device gpu"}) {
    EXPECT_EQ(sweep(arguments).status, 2) << arguments;
  }
  EXPECT_EQ(sweep("--vary run.steps=1,2 -o missing/a.h5").status, 1);
  EXPECT_THAT(program.folder.names(), ElementsAre("pipe.toml"));
}

TEST_F(SweepCommand, NamesALaunchersVariableThatIsNoNumber) {
  program.setup = "export PMI_SIZE=many";
  const Outcome outcome = sweep("--vary run.steps=1,2");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("PMI_SIZE is \"many\""));
}

TEST_F(SweepCommand, AFailedCaseIsReportedAndTheOthersAreKept) {
  const Outcome outcome = sweep("--vary sources.tx.position.x=40mm,5m,60mm");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("case 1 (sources.tx.position.x=5m) failed: "));
  EXPECT_THAT(values("cases/status"), ElementsAre(0, 1, 0));
  EXPECT_THAT(trace(1), Each(IsNan()));
  EXPECT_THAT(trace(2), Each(testing::Not(IsNan())));
  EXPECT_EQ(number_attribute(file().openGroup("/"), "partial"), 1);
}

/// The second case fails, and its message is the cue to stop the third.
constexpr const char* kStoppable =
    "--threads 1 --json --vary sources.tx.position.x=40mm,5m,60mm --vary run.steps=500,500,100000";

TEST_F(SweepCommand, ContinuesAfterAnInterruptOrAKill) {
  ASSERT_EQ(sweep(std::string(kStoppable) + " -o whole.h5").status, 1);
  for (const int signal : {SIGINT, SIGKILL}) {
    const std::string name = std::to_string(signal) + ".h5";
    const std::string arguments = std::string(kStoppable) + " -o " + name;
    const Outcome stopped =
        program.run("sweep pipe.toml " + arguments, [&](pid_t process) { ::kill(process, signal); });
    EXPECT_EQ(stopped.status, signal == SIGINT ? 130 : -1);
    if (signal == SIGINT) {
      EXPECT_THAT(values("cases/status", name), ElementsAre(0, 1, 2));
    }
    const auto report = nlohmann::json::parse(sweep(arguments).out);
    EXPECT_EQ(report["resumed"], 1);
    EXPECT_EQ(report["steps"], 100000);
    EXPECT_THAT(values("monitors/rx/Ez", name),
                testing::Pointwise(testing::NanSensitiveDoubleEq(), values("monitors/rx/Ez", "whole.h5")));
  }
}

TEST_F(SweepCommand, AChangedSweepStartsAfreshAndLeavesTheOldJournal) {
  const std::string arguments = "--json --vary sources.tx.position.x=40mm,5m";
  sweep(arguments);
  const Outcome changed = sweep(arguments + " --set shapes.pipe.radius=7mm");
  EXPECT_EQ(nlohmann::json::parse(changed.out)["resumed"], 0);
  EXPECT_THAT(changed.err, HasSubstr("is left from a sweep with another scene"));
  EXPECT_EQ(nlohmann::json::parse(sweep(arguments).out)["resumed"], 1);
}

class SweepOverRanks : public SweepCommand {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(YEEWAVE_MPIEXEC))
      GTEST_SKIP() << "there is no MPI here, so no ranks were started";
  }

  /// Each entry is one rank's arguments. Open MPI is kept to this machine, and may be run by root.
  Outcome launch(const std::vector<std::string>& ranks) const {
    std::string command = "cd '" + program.folder.path().string() +
                          "' && OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_pml=ob1 "
                          "OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_btl=self,vader "
                          "OMPI_MCA_oob_tcp_if_include=lo " YEEWAVE_MPIEXEC;
    for (const std::string& arguments : ranks)
      command += " -n 1 '" YEEWAVE_BIN_DIR "/yeewave' sweep pipe.toml " + arguments + " :";
    command.pop_back();
    const int status = std::system((command + ">out 2>err").c_str());
    return {WEXITSTATUS(status), program.folder.read("out"), program.folder.read("err")};
  }
};

/// Each case's results are a letter of several pieces.
constexpr const char* kLongCases =
    "--threads 1 --json --set run.steps=40000 --vary shapes.pipe.radius=5mm:20mm --count 6";

TEST_F(SweepOverRanks, GivesTheSameResultsAsOneProcess) {
  const Outcome outcome = launch({kLongCases, kLongCases, kLongCases});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["ranks"], 3);
  EXPECT_THAT(values("cases/rank"), testing::AllOf(Contains(0), Contains(1), Contains(2)));
  ASSERT_EQ(sweep(std::string(kLongCases) + " -o alone.h5").status, 0);
  EXPECT_EQ(values("monitors/rx/Ez"), values("monitors/rx/Ez", "alone.h5"));
}

TEST_F(SweepOverRanks, GoesOnWithoutARankThatHasAnotherSceneOrNoDevice) {
  const std::string same = "--threads 1 --set run.steps=30000 --vary shapes.pipe.radius=5mm:20mm --count 3";
  const Outcome outcome =
      launch({same, same + " --set materials.soil.epsilon=5", same + " --device cuda:99"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("without rank 1: its scene"));
  EXPECT_THAT(outcome.err, HasSubstr("without rank 2: the device"));
  EXPECT_THAT(values("cases/rank"), ElementsAre(0, 0, 0));
}

TEST_F(SweepOverRanks, ABadKeyIsRefusedOnce) {
  const Outcome outcome = launch({"--vary run.step=1,2", "--vary run.step=1,2"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot vary"));
  EXPECT_EQ(outcome.err.find("cannot vary"), outcome.err.rfind("cannot vary"));
}

}  // namespace
}  // namespace yeewave
