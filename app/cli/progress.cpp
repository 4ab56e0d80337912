#include "app/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>

namespace yeewave::cli {
namespace {

constexpr const char* kEraseLine = "\r\033[K";
constexpr double kTerminalInterval = 0.25;
constexpr double kFirstLogLine = 2;
constexpr double kLongestLogInterval = 300;

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Progress::Progress(bool is_exact, std::int64_t first_step)
    : is_exact_(is_exact),
      first_step_(first_step),
      on_terminal_(::isatty(STDERR_FILENO) != 0),
      next_(on_terminal_ ? kTerminalInterval : kFirstLogLine) {}

Progress::~Progress() {
  if (on_terminal_ && is_shown_) std::fputs(kEraseLine, stderr);
}

void Progress::show(std::int64_t step, std::int64_t last_step) {
  const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (elapsed < next_ || step == first_step_) return;
  next_ = elapsed + (on_terminal_ ? kTerminalInterval : std::min(elapsed, kLongestLogInterval));
  last_step = std::max(last_step, step);
  const double share = static_cast<double>(step) / static_cast<double>(last_step);
  const std::string line = fmt::format("{0:3.0f} %  step {1} of {2}{3}, {2}{4} left", 100 * share, step,
                                       is_exact_ ? "" : "about ", last_step,
                                       duration_text(elapsed * static_cast<double>(last_step - step) /
                                                     static_cast<double>(step - first_step_)));
  // A log that cannot be written must not end the run, so the result is not checked.
  std::fputs((on_terminal_ ? kEraseLine + line : line + '\n').c_str(), stderr);
  is_shown_ = true;
}

}  // namespace yeewave::cli
