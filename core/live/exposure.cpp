#include "core/live/exposure.hpp"

#include <algorithm>
#include <utility>

#include "core/live/pace.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr int kBurstsForBeats = 64;
/// Any spacing from an eighth to three eighths of a period has positive weights.
constexpr double kSpacingInPeriods = 1.0 / 7;

}  // namespace

void Exposure::plan(const Simulation& simulation, const Patch& patch) {
  const Scene& scene = simulation.scene();
  const double carrier = highest_carrier(scene);
  const bool beats = std::ranges::any_of(
      scene.sources, [&](const Source& source) { return hertz(source.waveform.frequency) != carrier; });
  if (std::exchange(patch_, patch) != patch) forget();
  bursts_ = std::min(bursts_ + 1, beats ? kBurstsForBeats : 1);

  // A product swings at 2f. With weights a, 1 - 2a, a that part is 1 - 2a (1 - cos θ) of what it was.
  const double periods_a_step = carrier > 0 ? carrier * simulation.summary().dt : kSpacingInPeriods;
  const double spacing = std::ceil(kSpacingInPeriods / periods_a_step);
  const double outer = 0.5 / (1 - std::min(std::cos(2 * kTwoPi * periods_a_step * spacing), -0.1));
  double held = bursts_ - 1;
  std::int64_t step = simulation.step();
  for (const double weight : {outer, 1 - 2 * outer, outer}) {
    held += weight;
    samples_.insert(samples_.begin(), {step, weight / held});
    step += static_cast<std::int64_t>(spacing);
  }
}

void Exposure::run(Simulation& simulation, const Patch& patch, std::int64_t steps, const Advance& advance) {
  if (samples_.empty() && is_collected_) plan(simulation, patch);
  const std::int64_t end = simulation.step() + steps;
  while (!samples_.empty() && samples_.back().step <= end) {
    const Sample sample = samples_.back();
    advance(sample.step - simulation.step());
    if (simulation.step() < sample.step) return;
    simulation.blend(patch_.region, patch_.width, patch_.height, sample.weight);
    samples_.pop_back();
    if (samples_.empty()) keep(simulation, false);
  }
  advance(end - simulation.step());
}

void Exposure::keep(Simulation& simulation, bool is_instant) {
  mean_ = std::make_shared<MeanField>(simulation.mean_field(patch_.region, patch_.width, patch_.height));
  covered_ = patch_.region;
  is_instant_ = is_instant;
  is_collected_ = false;
}

std::shared_ptr<const MeanField> Exposure::collect(Simulation& simulation, const Patch& patch) {
  if (overlap(covered_, patch.region) != patch.region) {
    *this = {};
    patch_ = patch;
    simulation.blend(patch.region, patch.width, patch.height, 1);
    keep(simulation, true);
  }
  is_collected_ = true;
  return mean_;
}

}  // namespace yeewave
