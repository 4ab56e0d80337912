#include "core/live/camera.hpp"

#include <utility>

#include <algorithm>

#include "core/live/mode_charts.hpp"
#include "core/live/pace.hpp"
#include "core/live/probe_charts.hpp"
#include "core/view/monitor_charts.hpp"

namespace yeewave {
namespace {

/// The simulation gets this many times as long as each job took.
constexpr double kRestAfterFrame = 5;
constexpr double kRestAfterTraces = 30;
constexpr double kTraceIntervalSeconds = 0.08;
/// At the natural pace.
constexpr double kTraceSeconds = 15;

}  // namespace

void Camera::aim(const Look& look) {
  if (look.subject.component != framer_.look().subject.component) traces_.step = -1;
  framer_.aim(look);
  frames_.step = -1;
  frames_.next = 0;
}

void Camera::touch() {
  framer_.touch();
  mode_charts_.reset();
  frames_.step = traces_.step = results_.step = -1;
  frames_.next = 0;
}

void Camera::start_over() {
  framer_.start_over();
  mode_charts_.reset();
  frames_ = traces_ = results_ = {};
}

void Camera::run(Simulation& simulation, std::int64_t steps, const Advance& advance) {
  double start = seconds_now();
  framer_.run(simulation, steps, [&](std::int64_t some) {
    const double before = seconds_now();
    advance(some);
    start += seconds_now() - before;
  });
  sampling_seconds_ += seconds_now() - start;
}

void Camera::conclude() { traces_ = results_ = {}; }

void Camera::shoot(Simulation& simulation, double natural_pace, bool busy, bool frame_is_waiting,
                   News& news) {
  const std::int64_t step = simulation.step();
  // A frame that nobody has collected is left until they have, unless it shows the wrong thing.
  const Subject& subject = framer_.look().subject;
  const bool moves = subject.quantity != Quantity::permittivity || subject.has_arrows;
  const bool wanted = frames_.step < 0 || (frames_.step != step && !frame_is_waiting && moves);
  if (const double start = seconds_now(); wanted && (!busy || start >= frames_.next)) {
    // In slow motion the scale slows with the wave.
    const double wave_seconds =
        frames_.step < 0 ? 0 : static_cast<double>(step - frames_.step) / natural_pace;
    news.frame = framer_.frame(simulation, std::min(wave_seconds, start - frames_.done));
    const double end = seconds_now();
    frames_ = {step, end, end + kRestAfterFrame * (end - start + std::exchange(sampling_seconds_, 0))};
  }
  const auto when_due = [&](Ration& ration, const auto& job) {
    const double start = seconds_now();
    if (ration.step == step || start < ration.next) return false;
    job();
    const double end = seconds_now();
    ration = {step, end, end + std::max(kTraceIntervalSeconds, kRestAfterTraces * (end - start))};
    return true;
  };
  const bool traced = when_due(traces_, [&] {
    news.traces = traces(simulation, natural_pace);
    probe_charts_ = probe_charts(*news.traces, simulation.scene());
  });
  const bool measured = when_due(results_, [&] {
    const Results results = simulation.results();
    measured_ = {monitor_charts(results), results.warnings};
    if (!mode_charts_) mode_charts_ = mode_charts(*simulation.model());
    measured_.charts.insert(measured_.charts.end(), mode_charts_->begin(), mode_charts_->end());
  });
  if (!traced && !measured) return;
  news.readings = measured_;
  news.readings->charts.insert_range(news.readings->charts.begin(), probe_charts_);
}

std::vector<ProbeCurve> Camera::traces(Simulation& simulation, double natural_pace) const {
  const Scene& scene = simulation.scene();
  const auto is_probe = [](const auto& monitor) { return monitor.type == MonitorType::probe; };
  if (std::ranges::none_of(scene.monitors, is_probe)) return {};

  // A steady wave scrolls past. A pulse's record is all that is left of it, so the span doubles to keep it.
  const bool steady = has_sine(scene);
  double steps = kTraceSeconds * natural_pace;
  while (!steady && steps < static_cast<double>(simulation.step())) steps *= 2;
  steps = std::min(steps, double{kTraceSteps});
  const double length = steps * simulation.summary().dt;
  const double start = std::max(simulation.time() - length, 0.0);
  const auto latest = [&](const Dataset& dataset) {
    const auto count = static_cast<std::ptrdiff_t>(std::min(steps, 1.0 * dataset.values.size()));
    return std::vector(dataset.values.end() - count, dataset.values.end());
  };
  const std::string component = component_name(scene.domain.polarization, framer_.look().subject.component);
  std::vector<ProbeCurve> result;
  for (const MonitorResult& monitor : simulation.probe_results().monitors) {
    if (is_probe(monitor) && result.size() < kMostCurves) {
      result.push_back({monitor.name,
                        component,
                        monitor[component].units,
                        {start, start + length},
                        latest(monitor["time"]),
                        latest(monitor[component])});
    }
  }
  return result;
}

}  // namespace yeewave
