#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/engine/device.hpp"
#include "core/model/summary.hpp"
#include "core/scene/scene.hpp"
#include "core/sweep/seat.hpp"

namespace yeewave {

/// The functions of the device registry, which core/ cannot name itself.
struct DeviceSource {
  std::function<std::vector<DeviceInfo>()> list;
  std::function<DevicePtr(std::string_view id, const Summary& job)> choose;
  std::function<std::vector<Seat>(std::string_view id, const Summary& job, std::size_t cases, int rank)>
      seats;

  /// Throws if the scene is faulty, or too large for the device, before any of that memory is taken.
  void check_room(const Scene& scene, std::string_view id) const;
};

}  // namespace yeewave
