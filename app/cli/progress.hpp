#pragma once

#include <chrono>
#include <cstdint>

namespace yeewave::cli {

/// A run's progress on standard error: one line that is redrawn on a terminal, and in a log a new line at
/// growing intervals. A short run shows nothing.
class Progress {
 public:
  /// `is_exact` is false where the last step is only an estimate.
  explicit Progress(bool is_exact, std::int64_t first_step = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::int64_t step, std::int64_t last_step);

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool is_exact_;
  std::int64_t first_step_;
  bool on_terminal_;
  bool is_shown_ = false;
  /// Seconds from the start to the next line.
  double next_;
};

}  // namespace yeewave::cli
