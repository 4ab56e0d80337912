#include "core/live/device_source.hpp"

#include "core/engine/memory.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {

void DeviceSource::check_room(const Scene& scene, std::string_view id) const {
  check_scene(scene);
  const Forecast least = forecast(scene);
  MemoryBudget(choose(id, least.summary)->info(), {}).check(scene, least);
}

}  // namespace yeewave
