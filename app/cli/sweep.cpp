#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/input.hpp"
#include "app/cli/interrupt.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/sweep_report.hpp"
#include "backends/launcher.hpp"
#include "backends/registry.hpp"
#include "backends/seats.hpp"
#include "core/scene/errors.hpp"
#include "core/sweep/journal.hpp"
#include "core/sweep/ranks.hpp"
#include "core/sweep/run_sweep.hpp"
#include "core/sweep/stack.hpp"
#include "core/sweep/sweep_file.hpp"

namespace yeewave::cli {
namespace {

std::vector<Variation> read_variations(const Options& options) {
  for (const std::int64_t count : options.counts) {
    if (count < 1) throw InputError(fmt::format("--count {}: it must be at least 1", count));
  }
  std::vector<Variation> variations;
  std::size_t ranges = 0;
  for (const std::string& text : options.variations) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError(fmt::format("--vary {}: there are no values; write KEY=FROM:TO or KEY=A,B,C", text));
    Variation& variation =
        variations.emplace_back(Variation{text.substr(0, equals), text.substr(equals + 1)});
    if (options.counts.size() == 1) {
      variation.count = options.counts.front();
    } else if (variation.is_range() && ranges++ < options.counts.size()) {
      variation.count = options.counts[ranges - 1];
    }
  }
  if (options.counts.size() > 1 && options.counts.size() != ranges)
    throw InputError("the counts do not match the ranges; give --count once, or once for each range");
  return variations;
}

std::string device_id(const Options& options) { return options.device.empty() ? "auto" : options.device; }

SweepPlan plan(const Options& options, Scene scene) {
  return {std::move(scene), read_variations(options), options.grid ? Combine::grid : Combine::together,
          [&](const Summary& job) { return choose_device(device_id(options), job); }};
}

/// Interrupts are put off from here on, since a driver that has just started may have taken them over.
std::vector<Seat> take_seats(const Options& options, const SweepPlan& sweep, std::size_t cases,
                             const Cluster* cluster) {
  std::vector<Seat> seats = choose_seats(device_id(options), sweep.largest(), cases,
                                         cluster != nullptr ? cluster->berth().local_rank : 0);
  defer_interrupts();
  return seats;
}

std::filesystem::path checked_output(Options options, const Scene& scene) {
  if (options.output.empty())
    options.output = std::filesystem::path(options.scene).stem().string() + "-sweep.h5";
  return Outputs(options, scene).names().front();
}

Status lead(const Options& options, Cluster* cluster) {
  std::optional<Leader> leader;
  if (cluster != nullptr)
    leader.emplace(*cluster, [](const std::string& warning) { print_warnings({warning}); });
  const Input input = read_input(options);
  const SweepPlan sweep = plan(options, input.scene);
  const std::filesystem::path output = checked_output(options, input.scene);
  Journal journal(output, sweep);
  std::vector<CaseResult> cases = journal.recover();
  std::vector<std::size_t> left;
  for (const CaseResult& one : cases) {
    if (!one.is_done()) left.push_back(one.index);
  }

  const int ranks = cluster != nullptr ? cluster->size() : 1;
  const std::size_t cases_per_rank = (left.size() + ranks - 1) / ranks;
  if (leader) leader->start(sweep, cases_per_rank);
  const std::vector<Seat> seats = take_seats(options, sweep, cases_per_rank, cluster);
  SweepReport report(sweep,
                     {.device = seats.front().device->info(),
                      .seats = seats.size(),
                      .ranks = ranks,
                      .resumed = sweep.size() - left.size()},
                     options.json);
  for (const std::filesystem::path& other : journal.others()) {
    print_warnings({fmt::format(
        "{} is left from a sweep with another scene or other values; finish that one, or delete it",
        other.string())});
  }
  const auto ended = [&](CaseResult result) {
    check_room_to_stack(result, sweep.size(), 2);  // saving holds the results twice over
    if (result.is_done()) journal.add(result);
    report.add(result);
    cases[result.index] = std::move(result);
  };
  const auto progress = [&](double count) {
    report.show_progress(count);
    return !was_interrupted();
  };
  const bool is_whole = run_cases(sweep, left, seats, {ended, progress}, leader ? &*leader : nullptr);
  leader.reset();

  // An earlier file is worth more than one with nothing in it.
  if (report.done() > 0) report.note_file(output, write_sweep(output, sweep, input.text, std::move(cases)));
  if (report.done() == sweep.size()) journal.remove();
  report.print(journal.path());
  return !is_whole ? Status::interrupted : report.done() < sweep.size() ? Status::failed : Status::done;
}

}  // namespace

Status sweep(const Options& options) {
  const std::unique_ptr<Cluster> cluster = join_cluster();
  if (cluster) limit_threads(std::min(thread_limit(), cluster->berth().cores));
  if (!cluster || cluster->rank() == 0) return lead(options, cluster.get());
  follow_leader(*cluster, {[&] { return plan(options, read_input(options).scene); },
                           [&](const SweepPlan& sweep, std::size_t cases) {
                             return take_seats(options, sweep, cases, cluster.get());
                           },
                           was_interrupted});
  // Any other status would make the launcher kill rank 0 before it has saved.
  return Status::done;
}

}  // namespace yeewave::cli
