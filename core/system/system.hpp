// What the standard library cannot ask of the operating system. posix.cpp and windows.cpp each hold all of
// it. A call that fails throws std::system_error, unless it says otherwise.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace yeewave::os {

/// The machine's memory, and the most that this process may map, in bytes.
double machine_memory();
double mappable_memory();

/// Pages of zeros, each placed near the thread that first writes it. Throws std::bad_alloc.
std::shared_ptr<void> map_pages(std::size_t bytes);

/// Makes an empty file, which must not exist yet.
void create_file(const std::filesystem::path& path);
/// Fails unless this process may write to the file.
void check_access(const std::filesystem::path& path);
/// Returns once the file's bytes are on the disk.
void sync_file(const std::filesystem::path& path);

/// A function of one of the program's modules, which stays loaded; null if there is no such module. Throws
/// std::runtime_error for one that is there and does not load. `stem` is its file's name without extension.
void* module_function(const std::string& stem, const char* function);

/// A program on the PATH that reads what this one feeds it. It does not hear the Ctrl-C that is meant for
/// this one, and no shell sees its arguments.
class Child {
 public:
  /// The program's name and its arguments, in UTF-8.
  explicit Child(std::vector<std::string> words);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// False if it has stopped reading.
  bool feed(std::span<const std::byte> bytes) const;
  /// Ends its input and waits for it, once. True if it succeeded.
  bool finish();

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace yeewave::os
