#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/report.hpp"
#include "backends/registry.hpp"
#include "core/scene/units.hpp"

namespace yeewave::cli {
namespace {

Json device_json(const DeviceInfo& device) {
  Json entry{{"id", device.id}, {"name", device.name}, {"available", device.available}};
  entry.update(device.available ? Json{{"gpu", device.is_gpu}, {"memory_bytes", device.memory_bytes}}
                                : Json{{"reason", device.reason}});
  return entry;
}

std::string device_text(const DeviceInfo& device) {
  if (!device.available) return "not available: " + device.reason;
  return fmt::format("{}, {}", device.name, format_si(static_cast<double>(device.memory_bytes), "B", 3));
}

}  // namespace

Status devices(const Options& options) {
  Json report = Json::array();
  for (const DeviceInfo& device : list_devices()) {
    report.push_back(device_json(device));
    if (!options.json) print_row(device.id, device_text(device));
  }
  if (options.json) print_json(report);
  return Status::done;
}

}  // namespace yeewave::cli
