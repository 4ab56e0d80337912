#pragma once

#include "core/engine/device.hpp"

namespace yeewave {

/// A place for one case at a time. A sweep runs as many cases at once as it has seats.
struct Seat {
  DevicePtr device;
  /// For set-up and analysis.
  int threads = 1;
};

}  // namespace yeewave
