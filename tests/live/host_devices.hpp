#pragma once

#include "backends/registry.hpp"
#include "backends/seats.hpp"
#include "core/live/device_source.hpp"

namespace yeewave {

/// The two devices that every machine has and that start at once, and one that is missing.
inline DeviceSource host_devices() {
  return {[] {
            return std::vector<DeviceInfo>{
                find_device("cpu")->info(),
                find_device("reference")->info(),
                {.id = "cuda", .available = false, .reason = "no <b>driver</b> here"}};
          },
          choose_device, choose_seats};
}

}  // namespace yeewave
