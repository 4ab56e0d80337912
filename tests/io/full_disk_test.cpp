#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "core/io/checkpoint_file.hpp"
#include "core/io/csv.hpp"
#include "core/io/replace_file.hpp"
#include "core/io/result_file.hpp"
#include "tests/io/scratch_folder.hpp"

namespace yeewave {
namespace {

/// While it lives, a write past `bytes` fails as it would on a full disk.
class SmallDisk {
 public:
  explicit SmallDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;
  ~SmallDisk() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit before_{};
  void (*handler_)(int);
};

using Writer = std::function<void(const std::filesystem::path&)>;

void expect_failure_wherever_the_disk_fills(const Writer& write) {
  const ScratchFolder folder;
  write(folder / "a");
  const std::size_t size = folder.read("a").size();
  folder.write("a", "old");
  for (std::size_t part = 0; part <= 37; ++part) {
    const std::size_t room = (size - 1) * part / 37;
    const auto attempt = [&] {
      const SmallDisk disk(room);
      write(folder / "a");
    };
    EXPECT_THAT(attempt, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("free some space")))
        << room;
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.names(), testing::ElementsAre("a"));
  }
}

MonitorResult trace(std::size_t samples) {
  return {"rx", MonitorType::probe, {{"time", "s", {"time"}, {samples}, std::vector<double>(samples, 0.25)}}};
}

/// The writer is killed, with no chance to tidy up, once it has written `bytes`.
void kill_at(rlim_t bytes, const std::function<void()>& write) {
  const pid_t child = ::fork();
  if (child == 0) {
    const SmallDisk disk(bytes);
    std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
    write();
    std::_Exit(0);
  }
  int status = 0;
  ::waitpid(child, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << bytes;
}

void expect_the_earlier_file_wherever_a_kill_falls(const Writer& write) {
  const ScratchFolder folder;
  write(folder / "a");
  const std::string whole = folder.read("a");
  folder.write("a", "old");
  for (std::size_t part = 0; part <= 20; ++part) {
    kill_at((whole.size() - 1) * part / 20, [&] { write(folder / "a"); });
    EXPECT_EQ(folder.read("a"), "old");
  }
  write(folder / "a");
  EXPECT_EQ(folder.read("a").size(), whole.size());
}

void for_each_writer(void (*check)(const Writer&)) {
  // A stream holds a small file back until it is closed, and writes a large one at once.
  for (const std::size_t size : {100, 100000}) {
    check([&](const auto& path) { write_results(path, {}, {{trace(size)}}, nullptr); });
    check([&](const auto& path) { write_csv(path, trace(size)); });
    check([&](const auto& path) { write_arrays(path, {{"state", std::vector<float>(size)}}); });
    check([&](const auto& path) { write_text(path, std::string(size, '#')); });
  }
}

TEST(FullDisk, IsAnErrorThatLeavesTheEarlierFile) { for_each_writer(expect_failure_wherever_the_disk_fills); }

TEST(Kill, LeavesTheEarlierFile) { for_each_writer(expect_the_earlier_file_wherever_a_kill_falls); }

}  // namespace
}  // namespace yeewave
