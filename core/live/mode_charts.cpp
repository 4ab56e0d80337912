#include "core/live/mode_charts.hpp"

#include <fmt/core.h>

#include "core/analysis/results.hpp"
#include "core/live/properties.hpp"
#include "core/model/mode_source.hpp"
#include "core/model/model.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr int kProfilePoints = 400;

Curve profile(const Guide& guide, const Segment& segment, const Mode& mode, std::string name) {
  const Incident wave = guide.wave(mode, 1);
  const double peak =
      std::abs(std::ranges::max(mode.profile, {}, [](Complex value) { return std::abs(value); }));
  Curve curve{std::move(name)};
  for (int n = 0; n < kProfilePoints; ++n) {
    const double along = segment.size() * (n + 0.5) / kProfilePoints;
    curve.points.push_back({along, wave(segment.from + along * segment.along()).real() / peak});
  }
  return curve;
}

/// Of the modes numbered from `first` to `last`.
Chart profiles(const Model& model, ObjectRef object, const Guide& guide, const Segment& segment,
               double frequency, std::size_t first, std::size_t last) {
  Chart chart{"Profile of " + object_title(model.scene, object),
              {"distance along the segment", "m"},
              {fmt::format("{} at {}", component_name(model.grid.polarization, Component::z),
                           format_quantity(frequency, Unit::hertz)),
               "1"}};
  const std::vector<Mode> modes = guide.modes(frequency, last);
  for (std::size_t n = first; n <= last && modes[n - 1].is_guided; ++n) {
    const double index = modes[n - 1].wavenumber.real() * kLightSpeed / (kTwoPi * frequency);
    chart.curves.push_back(profile(guide, segment, modes[n - 1], fmt::format("{}: n = {:.4f}", n, index)));
  }
  return chart;
}

}  // namespace

std::vector<Chart> mode_charts(const Model& model) {
  std::vector<Chart> charts;
  for (const Gauge& gauge : model.gauges) {
    const Monitor& monitor = model.scene.monitors[gauge.monitor];
    if (monitor.type != MonitorType::mode) continue;
    charts.push_back(profiles(model, {ObjectKind::monitor, gauge.monitor}, *gauge.guide, gauge.segment,
                              gauge.frequencies[gauge.frequencies.size() / 2], 1,
                              std::min<std::size_t>(monitor.modes, kMostCurves)));
  }
  for (const ObjectRef object : objects_of(model.scene, ObjectKind::source)) {
    const Source& source = model.scene.sources[object.index];
    if (source.type != SourceType::mode) continue;
    const ModeSource launch(source, model.ground());
    charts.push_back(profiles(model, object, launch.guide, launch.segment, hertz(source.waveform.frequency),
                              launch.number, launch.number));
  }
  return charts;
}

}  // namespace yeewave
