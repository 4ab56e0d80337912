#pragma once

#include <mutex>

namespace yeewave {

/// Lets two threads use the processors by turns, so that each can time itself. A bare mutex would not do: a
/// thread that asks again at once would get it back, and starve the other.
class Turns {
 public:
  [[nodiscard]] std::unique_lock<std::mutex> take() {
    const std::scoped_lock next_in_line(queue_);
    return std::unique_lock(turn_);
  }

 private:
  std::mutex queue_;
  std::mutex turn_;
};

}  // namespace yeewave
