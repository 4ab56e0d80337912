#include <fmt/format.h>

#include <cstdio>

#include "app/cli/admit.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/input.hpp"
#include "app/cli/report.hpp"
#include "backends/registry.hpp"
#include "core/engine/run.hpp"

namespace yeewave::cli {
namespace {

std::vector<DevicePtr> contestants(const std::string& id, const Summary& summary) {
  if (!id.empty()) return {choose_device(id, summary)};
  std::vector<DevicePtr> all;
  for (const DeviceInfo& device : list_devices()) {
    if (device.available && device.id != "reference") all.push_back(find_device(device.id));
  }
  return all;
}

}  // namespace

Status bench(const Options& options) {
  const auto model = admit(read_input(options).scene, options.device, {}).model;
  const Summary summary = summarize(*model);
  const std::vector<DevicePtr> entrants = contestants(options.device, summary);
  if (!options.json) print_grid(summary);

  Status status = Status::done;
  Json report = Json::array();
  for (const DevicePtr& device : entrants) {
    std::fflush(stdout);
    const DeviceInfo& info = device->info();
    Json entry{{"device", info.id}, {"name", info.name}};
    entry.update(grid_json(summary));
    // One device that fails does not cost the others their turn.
    try {
      const double rate = measure_rate(model, device, options.seconds);
      entry.update(rate_json(summary, rate));
      if (!options.json) print_row(info.id, fmt::format("{:<34} {}", rate_text(summary, rate), info.name));
    } catch (const std::runtime_error& error) {
      entry["error"] = error.what();
      fmt::print(stderr, "{}: {}\n", info.id, error.what());
      status = Status::failed;
    }
    report.push_back(entry);
  }
  if (options.json) print_json(report);
  return status;
}

}  // namespace yeewave::cli
