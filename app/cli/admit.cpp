#include "app/cli/admit.hpp"

#include <fmt/format.h>

#include "backends/registry.hpp"

namespace yeewave::cli {

Admitted admit(const Scene& scene, const std::string& device_id, Saving saving) {
  const std::string id = device_id.empty() ? "auto" : device_id;
  const Forecast least = forecast(scene);
  MemoryBudget(choose_device(id, least.summary)->info(), saving).check(scene, least);
  Admitted run{build_model(scene)};
  run.device = choose_device(id, summarize(*run.model));
  MemoryBudget(run.device->info(), saving).check(*run.model);
  return run;
}

Simulation start(const Admitted& run, const std::string& device_id, Saving saving,
                 std::vector<std::string>& warnings) {
  if (!run.device->info().is_gpu || !(device_id.empty() || device_id == "auto"))
    return {run.model, run.device};
  try {
    Simulation simulation(run.model, run.device);
    // Kernels are compiled when they are first used.
    simulation.norms();
    return simulation;
  } catch (const std::runtime_error& error) {
    const DevicePtr cpu = find_device("cpu");
    if (!MemoryBudget(cpu->info(), saving).fault(*run.model).empty()) throw;
    warnings.push_back(
        fmt::format("running on cpu, since {} failed: {}", run.device->info().id, error.what()));
    return {run.model, cpu};
  }
}

}  // namespace yeewave::cli
