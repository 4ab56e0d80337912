#include "core/engine/run.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

#include "core/engine/archive.hpp"
#include "core/model/ending.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSteadyChange = 1e-4;  // of the energy, over a crossing
constexpr double kFixedQ = 5e-3;
constexpr double kDiedAway = 10;  // nepers
constexpr int kMostReadings = 6;
constexpr Index kRound = 48;  // a multiple of the usual steps to a pass

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The steps that should take `seconds`, given that `steps` took `took`.
Index steps_for(double seconds, Index steps, double took) {
  const double wanted = static_cast<double>(steps) * std::min(seconds / std::max(took, 1e-9), 8.0);
  return std::max(static_cast<Index>(wanted) / kRound, Index{1}) * kRound;
}

}  // namespace

struct Finisher::Parts {
  Simulation& simulation;
  bool may_resume;
  Ending ending = ending_of(*simulation.model());
  Index expected = ending.expected;
  bool done = ending.limit == 0;
  std::vector<std::string> warnings;
  /// The energy at each look since the sources settled, and the most at any look.
  std::vector<double> energies;
  double peak = 0;
  Index last_look = 0;
  /// How often the resonances have been read, and how many there were the last time.
  int readings = 0;
  std::size_t resonances = 0;
  /// A sine makes the energy ripple, so there a look is three values about a sixth of a period apart.
  std::vector<double> ripple;
  double turn = ending.rule == Ending::Rule::steady
                    ? kTwoPi * simulation.model()->frequencies.front() * simulation.summary().dt
                    : 1;
  Index sixth = std::max<Index>(std::llround(kPi / 3 / turn), 1);

  /// Looks are closer while a short pulse lasts, so that they find the energy's peak.
  Index next_look() const {
    const Index step = simulation.step();
    if (ending.rule == Ending::Rule::count && !may_resume) return ending.limit;
    const Index interval = step < ending.sources_settle
                               ? std::clamp<Index>(ending.sources_settle / 8, 1, ending.interval)
                               : ending.interval;
    if (!ripple.empty()) return std::min(last_look + sixth, ending.limit);
    const Index look = (step / interval + 1) * interval;
    return std::min(step < ending.sources_settle ? std::min(look, ending.sources_settle) : look,
                    ending.limit);
  }

  void look();
  void judge_decay();
  void judge_resonances();
  void judge_steadiness();
  void give_up(const std::string& fault) {
    done = true;
    warnings.push_back(
        fmt::format("the run stopped at {}, {}; set `duration` in [run] to choose when it ends",
                    format_quantity(simulation.time(), Unit::second), fault));
  }
};

void Finisher::Parts::judge_decay() {
  const double energy = energies.back();
  if (energy <= ending.fraction * peak) {
    done = true;
    return;
  }
  // The rate of decay between the means of the last two quarters of the record.
  const std::size_t quarter = energies.size() / 4;
  if (quarter == 0) return;
  const auto mean = [&](std::size_t back) {
    return std::accumulate(energies.end() - static_cast<Index>(back + quarter),
                           energies.end() - static_cast<Index>(back), 0.0);
  };
  const double rate =
      std::log(mean(quarter) / mean(0)) / static_cast<double>(static_cast<Index>(quarter) * ending.interval);
  const double left = rate > 0 ? std::log(energy / (ending.fraction * peak)) / rate : Box::kFar;
  const auto step = static_cast<double>(simulation.step());
  expected = static_cast<Index>(std::min(step + left, static_cast<double>(ending.limit)));
  const bool is_hopeless =
      simulation.step() > ending.limit / 20 && step + left > 50 * static_cast<double>(ending.limit);
  if (!ending.scene_gives_limit && (is_hopeless || simulation.step() >= ending.limit)) {
    give_up(fmt::format("with the field's energy at {:.2g} of its peak and hardly falling", energy / peak));
  }
}

/// They are read at doubling times, until two readings find the same number and fix each Q. A mode that has
/// died away by the first reading gains nothing from another, and is not counted.
void Finisher::Parts::judge_resonances() {
  const auto due = [&](int reading) { return ending.sources_settle + (ending.ringing << reading); };
  expected = std::min(expected, due(std::max(readings, 1)));
  if (simulation.step() < due(readings)) return;
  const double first_seconds = static_cast<double>(ending.ringing) * simulation.model()->grid.dt;
  std::size_t count = 0;
  bool are_fixed = true;
  for (const MonitorResult& monitor : simulation.results().monitors) {
    if (monitor.type != MonitorType::resonances) continue;
    const std::vector<double>& q = monitor["q"].values;
    for (std::size_t n = 0; n < q.size(); ++n) {
      if (kPi * monitor["frequency"].values[n] * first_seconds / q[n] > kDiedAway) continue;
      are_fixed = are_fixed && 2 * q[n] * monitor["error"].values[n] < kFixedQ;
      ++count;
    }
  }
  done = (count > 0 && count == resonances && are_fixed) || ++readings == kMostReadings;
  resonances = count;
}

void Finisher::Parts::judge_steadiness() {
  const Index step = simulation.step();
  const Index span = std::max<Index>({2, ending.crossing / ending.interval + 1, std::ssize(energies) / 8});
  expected = std::min(std::max(expected, step + ending.crossing), ending.limit);
  if (std::ssize(energies) > span && step > ending.sources_settle + ending.crossing) {
    const auto [least, most] = std::minmax_element(energies.end() - span - 1, energies.end());
    done = done || (*most - *least <= kSteadyChange * *most && simulation.spectra_are_steady());
  }
  if (!done && !ending.scene_gives_limit && step >= ending.limit / 10) give_up("before the field was steady");
}

void Finisher::Parts::look() {
  const double energy = simulation.norms().energy;
  peak = std::max(peak, energy);
  last_look = simulation.step();
  if (ending.rule == Ending::Rule::decay && last_look >= ending.sources_settle) {
    energies.push_back(energy);
    judge_decay();
    if (ending.ringing > 0 && !done) judge_resonances();
  }
  if (ending.rule == Ending::Rule::steady && last_look >= ending.sources_settle) ripple.push_back(energy);
  if (ripple.size() == 3) {
    const double swing = 2 * std::cos(2 * turn * static_cast<double>(sixth));
    energies.push_back((ripple[0] - swing * ripple[1] + ripple[2]) / (2 - swing));
    ripple.clear();
    judge_steadiness();
  }
  done = done || simulation.step() >= ending.limit;
  if (done) expected = simulation.step();
}

Finisher::Finisher(Simulation& simulation, bool may_resume)
    : parts_(std::make_unique<Parts>(Parts{simulation, may_resume})) {}
Finisher::~Finisher() = default;
bool Finisher::done() const { return parts_->done; }
std::int64_t Finisher::expected_steps() const {
  return std::max(parts_->expected, parts_->simulation.step());
}
const std::vector<std::string>& Finisher::warnings() const { return parts_->warnings; }

void Finisher::advance(std::int64_t steps) {
  Parts& p = *parts_;
  for (const Index end = p.simulation.step() + steps; !p.done && p.simulation.step() < end;) {
    const Index look = p.next_look();
    p.simulation.advance(std::min(look, end) - p.simulation.step());
    if (p.simulation.step() == look) p.look();
  }
  // A run of fixed length needs no looks, but must not go on once it has diverged.
  if (p.ending.rule == Ending::Rule::count && p.simulation.step() - p.last_look >= p.ending.interval)
    p.look();
}

void Finisher::keep(Archive& archive) {
  Parts& p = *parts_;
  const Index step = p.simulation.step();
  if (step > p.ending.limit && p.ending.scene_gives_limit) {
    throw InputError(fmt::format("it is at step {}, and the run ends at step {}; ask for a longer [run]",
                                 step, p.ending.limit));
  }
  archive.keep("run/peak", p.peak);
  const double last_step = p.ending.scene_gives_limit ? static_cast<double>(p.ending.limit) : 0;
  if (!archive.agrees("run/ending", {last_step, p.ending.fraction, p.ending.ringing > 0 ? 1.0 : 0.0})) {
    // What was judged of another ending does not hold for this one.
    if (!p.ending.scene_gives_limit) p.ending.limit += step;
    p.done = step == p.ending.limit;
    return;
  }
  archive.keep("run/limit", p.ending.limit);
  archive.keep("run/done", p.done);
  archive.keep("run/expected", p.expected);
  archive.keep("run/last_look", p.last_look);
  archive.keep("run/energies", p.energies);
  archive.keep("run/ripple", p.ripple);
  archive.keep("run/readings", p.readings);
  archive.keep("run/resonances", p.resonances);
  std::string warning = p.warnings.empty() ? "" : p.warnings.front();
  archive.keep("run/warning", warning);
  if (!warning.empty()) p.warnings = {warning};
}

RunReport run_to_end(Simulation& simulation,
                     const std::function<bool(std::int64_t, std::int64_t)>& progress) {
  Finisher finisher(simulation);
  return run_to_end(simulation, finisher, progress);
}

RunReport run_to_end(Simulation& simulation, Finisher& finisher,
                     const std::function<bool(std::int64_t, std::int64_t)>& progress) {
  RunReport report;
  for (Index steps = kRound; !finisher.done() && !report.interrupted;) {
    const Clock::time_point start = Clock::now();
    finisher.advance(steps);
    const double took = seconds_since(start);
    report.seconds += took;
    steps = steps_for(0.1, steps, took);
    report.interrupted =
        progress && !progress(simulation.step(), finisher.expected_steps()) && !finisher.done();
  }
  if (report.interrupted) simulation.norms();
  report.warnings = finisher.warnings();
  return report;
}

double measure_rate(const std::shared_ptr<const Model>& model, const DevicePtr& device, double seconds) {
  Simulation simulation(model, device);
  simulation.limit_traces(1);
  simulation.fill_with_noise();
  const auto time = [&](Index steps) {
    const Clock::time_point start = Clock::now();
    simulation.advance(steps);
    return seconds_since(start);
  };
  time(kRound);  // compiles kernels, and touches all memory, that of the spectra too
  Index steps = kRound;
  double took = time(steps);
  while (took < seconds / 2) {
    steps = steps_for(0.75 * seconds, steps, took) + kRound;
    took = time(steps);
  }
  return static_cast<double>(steps) / took;
}

}  // namespace yeewave
