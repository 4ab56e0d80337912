#include <gmock/gmock.h>

#include <csignal>

#include "tests/cli/program.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

class Video : public testing::Test {
 protected:
  void SetUp() override {
    if (std::system("ffprobe -version >/dev/null") != 0) GTEST_SKIP() << "ffmpeg is not installed";
  }

  Program program;
};

TEST_F(Video, HasItsNameWhateverThatMeansToFfmpeg) {
  const std::string name = "-y concat:%03d $x.mp4";
  const Outcome outcome = program.run("run pipe.toml --device cpu --set run.steps=30 '--video=" + name + "'");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("30 ("));
  const std::string probe = "ffprobe -v error -show_entries stream=nb_frames -of csv=p=0 '" +
                            (program.folder / name).string() + "' >'" + (program.folder / "n").string() + "'";
  ASSERT_EQ(std::system(probe.c_str()), 0);
  EXPECT_EQ(program.folder.read("n"), "60\n");
}

TEST_F(Video, OfAnotherFormatIsRefusedBeforeTheRun) {
  const Outcome outcome = program.run("run pipe.toml --video wave.png");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr(".mp4"));
  EXPECT_FALSE(std::filesystem::exists(program.folder / "pipe.h5"));
}

TEST_F(Video, IsGivenUpOnAnInterruptAndTheResultsAreKept) {
  const Outcome outcome =
      program.run("run pipe.toml --device cpu --set run.steps=30000 --set domain.cell=5mm --video wave.mp4",
                  [](pid_t process) { ::kill(process, SIGINT); });
  EXPECT_EQ(outcome.status, 130);
  EXPECT_TRUE(std::filesystem::exists(program.folder / "pipe.h5"));
  EXPECT_FALSE(std::filesystem::exists(program.folder / "wave.mp4"));
}

}  // namespace
}  // namespace yeewave
