// The devices of this machine. All of it may be called from any thread.
#pragma once

#include <string_view>
#include <vector>

#include "core/engine/device.hpp"
#include "core/model/summary.hpp"

namespace yeewave {

/// Every device, and an entry with the reason for each kind that is missing. It starts every driver, which
/// can take a second.
std::vector<DeviceInfo> list_devices();

/// The device "cpu", "opencl[:N]", "cuda[:N]" or "reference"; only its own driver is started. Throws
/// InputError for an id of no such form, and std::runtime_error, with the remedy, if the device is missing.
DevicePtr find_device(std::string_view id);

/// The same, where "auto" is the device that should finish `job` first, start-up included. A job that has
/// no end, like the window's, gives the largest number of steps.
DevicePtr choose_device(std::string_view id, const Summary& job);

/// Limits the threads that set-up and the CPU devices use. Call it before any of the above.
void limit_threads(int threads);
int thread_limit();

}  // namespace yeewave
