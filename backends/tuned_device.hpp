#pragma once

#include "backends/compute.hpp"
#include "backends/registry.hpp"

namespace yeewave {

/// find_device(), with some of the planner's choices made for it.
DevicePtr find_device(std::string_view id, const Tuning& tuning);

}  // namespace yeewave
