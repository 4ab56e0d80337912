#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/input.hpp"
#include "app/cli/report.hpp"
#include "backends/registry.hpp"
#include "core/engine/memory.hpp"
#include "core/engine/simulation.hpp"
#include "core/scene/units.hpp"

namespace yeewave::cli {
namespace {

/// A larger model takes seconds to build.
constexpr double kQuickModelBytes = 1e8;

/// What `run` would say of the memory. No GPU is started for a job that the CPU has room for.
template <class... Run>
std::string memory_fault(const Summary& job, const Run&... run) {
  const auto on = [&](std::string_view id) {
    return MemoryBudget(choose_device(id, job)->info(), {.traces = true, .snapshot = true}).fault(run...);
  };
  return on("cpu").empty() ? "" : on("auto");
}

/// A scene that this machine cannot run is still described, if that is quick.
Summary summary_of(const Scene& scene) {
  const Forecast least = forecast(scene);
  if (least.footprint.model > kQuickModelBytes) {
    const std::string fault = memory_fault(least.summary, scene, least);
    if (!fault.empty()) throw std::runtime_error(fault);
  }
  const auto model = build_model(scene);
  Summary summary = summarize(*model);
  if (std::string fault = memory_fault(summary, *model); !fault.empty())
    summary.warnings.push_back(std::move(fault));
  return summary;
}

}  // namespace

Status check(const Options& options) {
  const Summary summary = summary_of(read_input(options).scene);
  if (options.json) {
    Json report = grid_json(summary);
    report.update({{"steps", summary.steps},
                   {"steps_are_exact", summary.steps_are_exact},
                   {"device_bytes", summary.device_bytes},
                   {"host_bytes", summary.host_bytes},
                   {"warnings", summary.warnings}});
    print_json(report);
  } else {
    const auto bytes = [](std::int64_t count) { return format_si(static_cast<double>(count), "B", 3); };
    const std::string span = format_quantity(static_cast<double>(summary.steps) * summary.dt, Unit::second);
    print_grid(summary);
    print_row("steps", summary.steps_are_exact ? fmt::format("{} ({})", summary.steps, span)
                                               : fmt::format("about {} ({}); it runs until the field settles",
                                                             summary.steps, span));
    print_row("memory", fmt::format("{} on the device, {} on the host", bytes(summary.device_bytes),
                                    bytes(summary.host_bytes)));
  }
  print_warnings(summary.warnings);
  return Status::done;
}

}  // namespace yeewave::cli
