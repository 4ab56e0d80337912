#include "core/model/ending.hpp"

#include <algorithm>

#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kDefaultDecay = 1e-8;
constexpr double kRingingPeriods = 50;
constexpr double kMostSteps = 1e15;
constexpr Index kPatience = 2000;  // times the sources' duration and a crossing

}  // namespace

Ending ending_of(const Model& model) {
  const Scene& scene = model.scene;
  const auto steps = [&](double time) {
    return static_cast<Index>(std::min(std::ceil(time / model.grid.dt - 1e-9), kMostSteps));
  };
  Ending ending;
  for (const Emitter& emitter : model.emitters)
    ending.sources_settle = std::max(ending.sources_settle, steps(emitter.duration));
  double index = 1;
  for (const Material& material : model.media.materials) {
    if (material.pec || model.frequencies.empty()) continue;
    const Complex n = refractive_index(material, model.frequencies[model.frequencies.size() / 2]);
    if (n.real() > 2 * std::abs(n.imag())) index = std::max(index, n.real());
  }
  ending.crossing = steps(index * length(scene.domain.size) / kLightSpeed);
  // A multiple of the usual steps to a pass, and seldom enough for the look to cost little.
  constexpr Index kRound = 48;
  ending.interval = kRound * std::clamp<Index>(ending.crossing / (4 * kRound), 4, 40);

  const bool has_sine =
      std::ranges::any_of(scene.sources, [](const Source& s) { return !is_pulse(s.waveform); });
  const Run& run = scene.run;
  ending.scene_gives_limit = run.steps || run.duration;
  const Index span = ending.sources_settle + ending.crossing;
  ending.limit = run.steps ? *run.steps : run.duration ? steps(*run.duration) : kPatience * span;
  if (ending.scene_gives_limit && !run.until_decay) {
    ending.expected = ending.limit;
    return ending;
  }
  ending.rule = has_sine ? Ending::Rule::steady : Ending::Rule::decay;
  ending.fraction = run.until_decay.value_or(kDefaultDecay);
  ending.expected = std::min(ending.limit, span + 2 * ending.crossing);
  if (has_sine || run.until_decay || !model.gauges.empty()) return ending;
  for (const Monitor& monitor : scene.monitors) {
    if (monitor.type != MonitorType::resonances) continue;
    const Vec2 band = band_hertz(monitor);
    ending.ringing =
        std::max({ending.ringing, 4 * ending.crossing, steps(kRingingPeriods * 2 / (band.x + band.y))});
  }
  return ending;
}

}  // namespace yeewave
