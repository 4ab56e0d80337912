#include "core/io/replace_file.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <future>

#include "core/scene/scene_file.hpp"
#include "tests/io/scratch_folder.hpp"

namespace yeewave {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(ReplaceFile, AFailedWriteLeavesTheEarlierFileAndNoLitter) {
  const ScratchFolder folder;
  const auto fail_midway = [&](const fs::path& temporary) {
    std::ofstream(temporary) << "half";
    EXPECT_EQ(folder.read("a.txt"), "old");
    throw std::logic_error("stopped");
  };
  EXPECT_THROW(replace_file(folder.write("a.txt", "old"), fail_midway), std::logic_error);
  EXPECT_EQ(folder.read("a.txt"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("a.txt"));
}

TEST(ReplaceFile, KeepsPermissionsAndFollowsLinks) {
  const ScratchFolder folder;
  const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("a.txt", "old"), private_file);
  fs::create_symlink("a.txt", folder / "link");
  write_text(folder / "link", "new");
  EXPECT_EQ(folder.read("a.txt"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "a.txt").permissions(), private_file);
}

TEST(ReplaceFile, WritesIntoAPipeWithoutReplacingIt) {
  const ScratchFolder folder;
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  auto received = std::async(std::launch::async, [&] { return folder.read("pipe"); });
  write_text(folder / "pipe", "through");
  EXPECT_EQ(received.get(), "through");
  EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(CheckWritable, NamesThePathAndTheRemedyAndChangesNothing) {
  const ScratchFolder folder;
  check_writable(folder / "a.txt");
  EXPECT_TRUE(folder.names().empty());
  EXPECT_THAT(
      [&] { check_writable(folder / "none/a.txt"); },
      ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("none/a.txt"), HasSubstr("create its folder"))));
  EXPECT_THAT([&] { check_writable(folder.path()); },
              ThrowsMessage<std::runtime_error>(HasSubstr("not a folder")));
  EXPECT_THROW(check_writable(folder / std::string(300, 'a')), std::runtime_error);
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THROW(check_writable(folder / "loop"), std::runtime_error);
}

TEST(SaveScene, ReopensEqual) {
  const ScratchFolder folder;
  const Scene scene = load_scene(YEEWAVE_SOURCE_DIR "/tests/scene/every-key.toml");
  save_scene(folder / "scène.toml", scene);
  EXPECT_EQ(load_scene(folder / "scène.toml"), scene);
}

}  // namespace
}  // namespace yeewave
