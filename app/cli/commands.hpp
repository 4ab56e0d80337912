// The program's commands. Each returns its exit status, or throws. docs/command-line.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace yeewave::cli {

enum Status : int { done = 0, failed = 1, bad_input = 2, interrupted = 130 };

/// An empty string is an option that was not given.
struct Options {
  std::string scene;
  std::vector<std::string> settings;
  std::string device;
  bool json = false;
  std::string output;
  std::string image;
  std::string video;
  std::string csv;
  bool no_fields = false;
  std::string checkpoint;
  /// Seconds; zero leaves it to the program.
  double checkpoint_every = 0;
  std::string resume;
  double seconds = 2;
  std::vector<std::string> variations;
  std::vector<std::int64_t> counts;
  bool grid = false;
};

Status run(const Options& options);
Status check(const Options& options);
Status devices(const Options& options);
Status bench(const Options& options);
Status sweep(const Options& options);

}  // namespace yeewave::cli
