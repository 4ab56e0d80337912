// What befalls a long run of the real program: signals, a full disk, a lost terminal and a broken GPU.
#include <algorithm>
#include <csignal>

#include "core/io/checkpoint_file.hpp"
#include "tests/robustness/commands.hpp"

namespace yeewave::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Overnight : public Commands {
 protected:
  /// Its coarse cell draws a warning as the run starts, which tells the test when to act.
  const std::string endless =
      "run pipe.toml --device cpu --threads 1 --set domain.cell=10mm --set run.steps=10000000 ";

  void expect_resumes_exactly(const std::string& checkpoint, double steps) const {
    const std::string longer = endless + "--set run.steps=" + std::to_string(std::llround(steps) + 100);
    report_of(longer + " --resume " + checkpoint + " --output resumed.h5");
    report_of(longer + " --output whole.h5");
    for (const char* path : {"fields/Ez", "fields/Hx", "monitors/rx/Ez", "monitors/rx/Hy"})
      EXPECT_TRUE(dataset("resumed.h5", path) == dataset("whole.h5", path)) << path;
  }

  void wait_for(const std::string& name) const {
    for (int n = 0; n < 30000 && !std::filesystem::exists(folder / name); ++n) ::usleep(1000);
  }
};

TEST_F(Overnight, ASignalLeavesPartialResultsAndACheckpoint) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // The tests themselves may have been started by `nohup`.
    const auto before = std::signal(SIGHUP, SIG_DFL);
    EXPECT_EQ(run(endless + "--checkpoint state", [&](pid_t process) { ::kill(process, signal); }).status,
              130);
    std::signal(SIGHUP, before);
    EXPECT_EQ(attribute("pipe.h5", "partial"), 1);
    expect_resumes_exactly("state", attribute("pipe.h5", "steps"));
  }
}

TEST_F(Overnight, AKillLeavesTheLastCheckpoint) {
  run(endless + "--checkpoint state --checkpoint-every 0.001", [&](pid_t process) {
    wait_for("state");
    ::kill(process, SIGKILL);
  });
  const std::string refusal = failure_of(endless + "--set run.steps=1 --resume state", 2);
  const std::string lead = "it is at step ";
  expect_resumes_exactly("state", std::stod(refusal.substr(refusal.find(lead) + lead.size())));
}

TEST_F(Overnight, ACheckpointThatCannotBeWrittenCostsNeitherTheRunNorTheEarlierOne) {
  folder.write("state", "earlier");
  setup = "ulimit -f 128";
  EXPECT_THAT(failure_of("run pipe.toml --device cpu --no-fields --checkpoint state", 1),
              AllOf(HasSubstr("no checkpoint was saved"), HasSubstr("free some space")));
  EXPECT_EQ(folder.read("state"), "earlier");
  EXPECT_EQ(attribute("pipe.h5", "partial"), 0);
}

TEST_F(Overnight, ResultsThatCannotBeWrittenAreHadFromTheCheckpoint) {
  const std::string command = "run pipe.toml --device cpu --checkpoint state --csv tables";
  setup = "ulimit -f 800";
  EXPECT_THAT(failure_of(command, 1), HasSubstr("cannot write tables/fields.csv"));
  setup = "true";
  EXPECT_EQ(report_of(command + " --resume state")["steps_per_second"], 0);
  EXPECT_THAT(folder.read("tables/fields.csv"), HasSubstr("Ez (V/m)"));
}

TEST_F(Overnight, ABadCheckpointPathIsFoundBeforeTheRun) {
  folder.write("state", "earlier");
  EXPECT_THAT(failure_of(endless + "--checkpoint none/state", 1), HasSubstr("cannot write none/state"));
  EXPECT_THAT(failure_of(endless + "--checkpoint pipe.toml", 2), HasSubstr("is the scene"));
  EXPECT_THAT(failure_of(endless + "--checkpoint pipe.h5", 2), HasSubstr("two outputs"));
  EXPECT_THAT(failure_of(endless + "--resume state --output state", 2), HasSubstr("would be overwritten"));
  EXPECT_THAT(failure_of(endless + "--resume state --checkpoint state", 2), HasSubstr("not a checkpoint"));
  EXPECT_EQ(folder.read("state"), "earlier");
  EXPECT_THAT(folder.names(), ElementsAre("pipe.toml", "state"));
}

TEST_F(Overnight, AFieldThatDivergesStopsTheRunAndSparesTheCheckpoint) {
  const std::string command = "run pipe.toml --device cpu --checkpoint state --set run.steps=";
  report_of(command + "10 --output short.h5");
  Arrays arrays = read_arrays(folder / "state");
  auto& values = std::get<std::vector<float>>(arrays.at("state"));
  *std::ranges::max_element(values) = 1e30F;
  write_arrays(folder / "state", arrays);
  const std::string earlier = folder.read("state");
  EXPECT_THAT(failure_of(command + "12 --resume state", 1), HasSubstr("diverged by step 12 ("));
  EXPECT_THAT(failure_of("run pipe.toml --device cpu --set run.steps=10000000 --resume state", 1),
              testing::ContainsRegex("diverged by step [0-9]{2,6} "));
  EXPECT_EQ(folder.read("state"), earlier);
  EXPECT_FALSE(std::filesystem::exists(folder / "pipe.h5"));
}

TEST_F(Overnight, ALogWhoseReaderHasLeftDoesNotCostTheResults) {
  const std::string command = "cd '" + folder.path().string() +
                              "' && { sleep 0.1; '" YEEWAVE_BIN_DIR "/yeewave' " + endless +
                              "--set run.steps=500; } 2>&1 | true";
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_EQ(attribute("pipe.h5", "steps"), 500);
}

class BrokenOpencl : public Commands {
 protected:
  BrokenOpencl() {
    std::error_code none_installed;
    std::filesystem::copy("/etc/OpenCL/vendors", folder.path(), none_installed);
    folder.write("0-broken.icd", YEEWAVE_BIN_DIR "/libbroken_opencl.so\n");
  }

  std::vector<std::string> available() const {
    std::vector<std::string> names;
    for (const auto& device : report_of("devices")) {
      if (device["available"]) names.push_back(device["name"]);
    }
    return names;
  }

  const std::string with_broken = "export OCL_ICD_VENDORS=$PWD CUDA_VISIBLE_DEVICES=";
};

TEST_F(BrokenOpencl, HidesNoOtherDevice) {
  setup = "export CUDA_VISIBLE_DEVICES=";
  const std::vector<std::string> sound = available();
  setup = with_broken;
  EXPECT_THAT(available(), testing::IsSupersetOf(sound));
  EXPECT_THAT(run("devices").out, AllOf(HasSubstr("Broken GPU"), HasSubstr("clGetDeviceIDs failed")));
}

TEST_F(BrokenOpencl, IsReportedIfAskedForAndElsePassedOver) {
  std::filesystem::create_directory(folder / "alone");
  std::filesystem::copy(folder / "0-broken.icd", folder / "alone");
  setup = with_broken + " OCL_ICD_VENDORS=$PWD/alone";
  EXPECT_THAT(failure_of("run pipe.toml --device opencl", 1), HasSubstr("clCreateContext failed"));
  // The job is large enough for `auto` to choose a GPU.
  const Outcome outcome =
      run("run pipe.toml --set run.steps=10000000 --json", [](pid_t process) { ::kill(process, SIGINT); });
  EXPECT_THAT(outcome.err, HasSubstr("running on cpu, since opencl:0 failed"));
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["device"], "cpu");
}

}  // namespace
}  // namespace yeewave::test
