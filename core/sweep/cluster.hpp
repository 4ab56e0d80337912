#pragma once

#include <optional>
#include <string>

namespace yeewave {

/// One process's place among those on its machine.
struct Berth {
  int local_rank = 0;
  /// Its share of the cores.
  int cores = 1;
};

/// The processes that were started together. A module exports `extern "C" Cluster* yeewave_cluster()`.
/// Only the thread that made it uses it, and destroying it waits for all the others.
class Cluster {
 public:
  struct Letter {
    int from = 0;
    std::string bytes;
  };

  virtual ~Cluster() = default;
  virtual int rank() const = 0;
  virtual int size() const = 0;
  virtual Berth berth() const = 0;
  /// It does not wait. Letters between two ranks arrive in order.
  virtual void send(int to, std::string bytes) = 0;
  /// A letter that has arrived, if any. Letters on their way out move on only while this is called.
  virtual std::optional<Letter> receive() = 0;
};

}  // namespace yeewave
