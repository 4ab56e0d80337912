// Whether a run fits in memory, known before any is taken.
#pragma once

#include <stdexcept>
#include <string>

#include "core/engine/device.hpp"
#include "core/engine/host_memory.hpp"
#include "core/model/footprint.hpp"

namespace yeewave {

/// What a run will keep and write. A run with no end, like the window's, has none of it.
struct Saving {
  bool traces = false;
  bool snapshot = false;
  bool checkpoint = false;
};

class MemoryBudget {
 public:
  MemoryBudget(DeviceInfo device, Saving saving, double host_bytes = host_memory_limit())
      : device_(std::move(device)), saving_(saving), host_bytes_(host_bytes) {}

  /// Empty if it fits. Else what is short, and the remedy, with the finest cell that would fit.
  std::string fault(const Scene& scene, const Forecast& forecast) const;
  std::string fault(const Model& model) const;

  /// Throws std::runtime_error for a fault.
  template <class... Run>
  void check(const Run&... run) const {
    if (const std::string message = fault(run...); !message.empty()) throw std::runtime_error(message);
  }

  /// The steps after which the probes' traces have filled the host.
  double most_steps(const Model& model) const;

 private:
  double on_host(const Footprint& bytes) const;
  /// The larger of the host's and the device's part that is taken.
  double load(const Footprint& bytes) const;
  std::string fault(const Scene& scene, double cell, const Footprint& bytes) const;
  std::string remedy(const Scene& scene, double cell, const Footprint& bytes) const;

  DeviceInfo device_;
  Saving saving_;
  double host_bytes_;
};

}  // namespace yeewave
