// These hold on every operating system; windows.sh runs them on Wine.
#include "core/system/system.hpp"

#include <gtest/gtest.h>

#include "tests/io/scratch_folder.hpp"

namespace yeewave::os {
namespace {

constexpr const char* kWriteDown = YEEWAVE_BIN_DIR "/write_down";

TEST(System, PagesAreZeroAlignedAndRefusedPastTheLimit) {
  constexpr std::size_t kBytes = 3 << 20;
  const std::shared_ptr<void> pages = map_pages(kBytes);
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(pages.get()) % 64, 0);
  EXPECT_EQ(std::ranges::count(std::span(static_cast<const char*>(pages.get()), kBytes), 0), kBytes);
  EXPECT_GT(std::min(machine_memory(), mappable_memory()), kBytes);
  EXPECT_THROW(map_pages(std::size_t{1} << 62), std::bad_alloc);
}

TEST(System, AFileIsCreatedOnlyOnce) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / u8"10 µm";
  EXPECT_THROW(check_access(file), std::system_error);
  EXPECT_THROW(sync_file(file), std::system_error);
  create_file(file);
  std::ofstream(file) << "kept";
  check_access(file);
  sync_file(file);
  EXPECT_THROW(create_file(file), std::system_error);
  EXPECT_EQ(std::filesystem::file_size(file), 4);
}

TEST(System, AMissingModuleIsToldFromAFaultyOne) {
  void* answer = module_function("libprobe_module", "answer");
  ASSERT_NE(answer, nullptr);
  EXPECT_EQ(reinterpret_cast<int (*)()>(answer)(), 42);
  EXPECT_EQ(module_function("libno_module", "answer"), nullptr);
  EXPECT_THROW(module_function("libprobe_module", "question"), std::runtime_error);
}

TEST(System, AChildGetsItsWordsAndItsInputUnchanged) {
  const ScratchFolder folder;
  std::vector<std::string> words{kWriteDown, (folder / "a file").string()};
  std::string expected;
  for (const char* word : {"two words", "", "\"quoted\"", "ends in\\", "a\\\\\"b", "$HOME & %PATH% *"}) {
    words.emplace_back(word);
    expected += words.back() + '\n';
  }
  const std::string input(1 << 20, 'x');
  Child child(words);
  EXPECT_TRUE(child.feed(std::as_bytes(std::span(input))));
  EXPECT_TRUE(child.finish());
  EXPECT_TRUE(folder.read("a file") == expected + input) << folder.read("a file").substr(0, 100);
}

TEST(System, AChildThatFailsOrIsMissingIsReported) {
  Child child({kWriteDown});
  EXPECT_FALSE(child.feed(std::vector<std::byte>(16 << 20)));
  EXPECT_FALSE(child.finish());
  EXPECT_THROW(Child({"no-such-program"}), std::system_error);
}

}  // namespace
}  // namespace yeewave::os
