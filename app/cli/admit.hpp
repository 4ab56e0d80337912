#pragma once

#include <string>

#include "core/engine/memory.hpp"
#include "core/engine/simulation.hpp"

namespace yeewave::cli {

/// A model, and a device that has room for it.
struct Admitted {
  std::shared_ptr<const Model> model;
  DevicePtr device;
};

/// A scene that is far too large is refused before any time or memory is spent on its model. An empty
/// `device_id` is "auto".
Admitted admit(const Scene& scene, const std::string& device_id, Saving saving);

/// Where the device was left to the program and does not start, the CPU takes its place, with a warning.
Simulation start(const Admitted& run, const std::string& device_id, Saving saving,
                 std::vector<std::string>& warnings);

}  // namespace yeewave::cli
