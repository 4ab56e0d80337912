#include "core/engine/run.hpp"

#include <fmt/format.h>

#include "app/cli/admit.hpp"
#include "app/cli/checkpoints.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/headlines.hpp"
#include "app/cli/input.hpp"
#include "app/cli/interrupt.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/report.hpp"
#include "core/io/checkpoint.hpp"
#include "core/scene/units.hpp"

namespace yeewave::cli {
namespace {

/// `most_steps` is where the probes' traces would fill the memory.
RunReport run_with_progress(Simulation& simulation, Finisher& finisher, Checkpoints& checkpoints,
                            double most_steps) {
  Progress progress(simulation.summary().steps_are_exact, simulation.step());
  return run_to_end(simulation, finisher, [&](std::int64_t step, std::int64_t last_step) {
    progress.show(step, last_step);
    if (was_interrupted() || static_cast<double>(step) > most_steps) return false;
    checkpoints.save_if_due();
    return true;
  });
}

std::string partial_warning(std::int64_t step) {
  if (was_interrupted())
    return fmt::format("the run was interrupted at step {}, so its results are partial", step);
  return fmt::format(
      "the probes' traces filled the memory at step {}, so the results are partial; use fewer probes, or set "
      "`duration` in [run]",
      step);
}

}  // namespace

Status run(const Options& options) {
  const Input input = read_input(options);
  const Outputs outputs(options, input.scene);
  const Saving saving{.traces = true,
                      .snapshot = !options.no_fields,
                      .checkpoint = !options.checkpoint.empty() || !options.resume.empty()};
  const Admitted admitted = admit(input.scene, options.device, saving);
  outputs.check_room(*admitted.model);
  std::vector<std::string> early;
  Simulation simulation = start(admitted, options.device, saving, early);
  Finisher finisher(simulation, !options.checkpoint.empty());
  if (!options.resume.empty()) resume(options.resume, simulation, finisher);
  const std::int64_t first_step = simulation.step();
  const Summary& summary = simulation.summary();
  early.append_range(summary.warnings);
  const DeviceInfo& device = simulation.device()->info();
  if (!options.json) {
    print_grid(summary);
    print_row("device", fmt::format("{} ({})", device.id, device.name));
  }
  defer_interrupts();
  print_warnings(early);

  Checkpoints checkpoints(options, simulation, finisher);
  const RunReport report = run_with_progress(simulation, finisher, checkpoints,
                                             MemoryBudget(device, saving).most_steps(*admitted.model));
  const bool has_checkpoint = checkpoints.save();
  Results results = simulation.results();
  std::vector<std::string>& warnings = results.warnings;
  warnings.insert_range(warnings.begin(), report.warnings);
  if (report.interrupted) warnings.push_back(partial_warning(simulation.step()));
  print_warnings(warnings);
  warnings.insert_range(warnings.begin(), early);
  outputs.write(simulation,
                {input.text, device.id, summary.dt, simulation.step(), simulation.time(), report.interrupted},
                results);
  if (!outputs.film(simulation)) {
    print_warnings({"the video was interrupted, and is not written; the other outputs are"});
    return Status::interrupted;
  }

  const double rate =
      report.seconds > 0 ? static_cast<double>(simulation.step() - first_step) / report.seconds : 0;
  if (options.json) {
    Json json{{"device", device.id}};
    json.update(grid_json(summary));
    json.update({{"steps", simulation.step()}, {"seconds", report.seconds}});
    json.update(rate_json(summary, rate));
    json.update({{"partial", report.interrupted}, {"outputs", outputs.names()}, {"warnings", warnings}});
    print_json(json);
  } else {
    print_row(
        "steps",
        fmt::format("{} ({}) in {}: {}", simulation.step(), format_quantity(simulation.time(), Unit::second),
                    format_quantity(report.seconds, Unit::second, 3), rate_text(summary, rate)));
    print_row("wrote", fmt::format("{}", fmt::join(outputs.names(), ", ")));
    print_headlines(results);
  }
  if (!has_checkpoint || (report.interrupted && !was_interrupted())) return Status::failed;
  return report.interrupted ? Status::interrupted : Status::done;
}

}  // namespace yeewave::cli
