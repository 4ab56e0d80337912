#include "app/cli/sweep_report.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace yeewave::cli {
namespace {

constexpr std::size_t kMostLines = 20;

}  // namespace

SweepReport::SweepReport(const SweepPlan& sweep, Setting setting, bool as_json)
    : sweep_(sweep), setting_(std::move(setting)), as_json_(as_json), done_(setting_.resumed) {
  if (!as_json_) {
    print_grid(sweep.largest());
    print_row("device", fmt::format("{} ({})", setting_.device.id, setting_.device.name));
    print_row("cases",
              fmt::format("{}, {} at a time{}", sweep.size(), setting_.seats,
                          setting_.ranks > 1 ? fmt::format(" on each of {} ranks", setting_.ranks) : ""));
    std::fflush(stdout);
  }
  if (done_ > 0) std::fprintf(stderr, "continuing: %zu of %zu cases were done before\n", done_, sweep.size());
  progress_.emplace(false);
}

void SweepReport::tell(const std::string& line, std::size_t& told) {
  if (told++ > kMostLines) return;
  std::fprintf(
      stderr, "%s\n",
      told > kMostLines ? "more such lines are left out; see /cases in the result file" : line.c_str());
}

void SweepReport::add(const CaseResult& result) {
  steps_ += result.steps;
  seconds_ += result.seconds;
  if (result.is_done()) {
    ++done_;
  } else {
    failures_.push_back({{"case", result.index}, {"error", result.error}});
    tell(fmt::format("{} failed: {}", sweep_.label(result.index), result.error), failures_told_);
  }
  for (const std::string& warning : result.results.warnings) {
    if (warnings_seen_.insert(warning).second)
      tell(fmt::format("warning: {}: {}", sweep_.label(result.index), warning), warnings_told_);
  }
}

void SweepReport::show_progress(double cases) {
  const auto steps = [&](double count) {
    return static_cast<std::int64_t>(count * static_cast<double>(sweep_.largest().steps));
  };
  progress_->show(steps(cases), steps(static_cast<double>(sweep_.size() - setting_.resumed)));
}

void SweepReport::note_file(const std::filesystem::path& file, std::vector<std::string> warnings) {
  outputs_.push_back(file.string());
  warnings_ = std::move(warnings);
}

Json SweepReport::json(double wall_seconds) const {
  Json report{{"device", setting_.device.id}};
  report.update(grid_json(sweep_.largest()));
  report.update({{"cases", sweep_.size()},
                 {"done", done_},
                 {"resumed", setting_.resumed},
                 {"failed", failures_},
                 {"at_once", setting_.seats},
                 {"ranks", setting_.ranks},
                 {"steps", steps_},
                 {"seconds", seconds_},
                 {"wall_seconds", wall_seconds}});
  report.update(rate_json(sweep_.largest(), static_cast<double>(steps_) / wall_seconds));
  report.update({{"partial", done_ < sweep_.size()}, {"outputs", outputs_}, {"warnings", warnings_}});
  return report;
}

void SweepReport::print(const std::filesystem::path& journal) {
  progress_.reset();
  const double wall = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (as_json_) {
    print_json(json(wall));
  } else {
    print_row("done",
              fmt::format("{} of {} in {}{}", done_, sweep_.size(), format_quantity(wall, Unit::second, 3),
                          failures_.empty() ? "" : fmt::format("; {} failed", failures_.size())));
    print_row("wrote", outputs_.empty() ? "nothing" : outputs_.front());
  }
  if (done_ == 0 || done_ == sweep_.size()) return;
  print_warnings(
      {fmt::format("the rows of {} of the cases are NaN; the same command runs only those, while {} is kept",
                   sweep_.size() - done_, journal.string())});
}

}  // namespace yeewave::cli
