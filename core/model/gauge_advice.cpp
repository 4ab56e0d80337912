#include "core/model/gauge_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/model/beam.hpp"
#include "core/model/mode_source.hpp"
#include "core/model/plane_wave.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kMostSpill = 0.02;
constexpr double kMostOnFaces = 0.05;  // of a monitor's links

template <class Object>
void check_spill(const Object& object, const Mode& mode, std::vector<std::string>& warnings) {
  if (mode.spill <= kMostSpill) return;
  warnings.push_back(
      located(object.provenance, "from",
              fmt::format("{} cuts its mode off where the field is still {:.2g} of its peak; lengthen it",
                          label(object), mode.spill)));
}

std::vector<Face> faces_of(const Source& source, const Ground& ground) {
  if (source.type == SourceType::plane_wave) return PlaneWave(source, ground).faces;
  if (source.type == SourceType::beam) return Beam(source, ground).faces();
  if (source.type == SourceType::mode)
    return faces_along(ground, clip(ground.grid, Segment{source.from, source.to}));
  return {};
}

/// A face has the total field at one end and the scattered field at the other, so no power is defined on it.
void check_faces(const Model& model, const Source& source, std::vector<std::string>& warnings) {
  std::set<Site> edges;
  for (const Face& face : faces_of(source, model.ground())) edges.insert(face.edge);
  if (edges.empty()) return;
  for (const Gauge& gauge : model.gauges) {
    const Monitor& monitor = model.scene.monitors[gauge.monitor];
    if (monitor.type == MonitorType::scattering) continue;
    const auto shared = std::ranges::count_if(
        gauge.links, [&](const Link& link) { return edges.contains(link.edge(model.grid)); });
    const bool is_cut =
        monitor.type == MonitorType::far_field && source.type == SourceType::plane_wave && shared > 0;
    if (!is_cut && static_cast<double>(shared) <= kMostOnFaces * static_cast<double>(gauge.links.size()))
      continue;
    warnings.push_back(located(monitor.provenance, "type",
                               fmt::format("{} meets the line where {} starts, and mixes the fields on its "
                                           "two sides; move it two cells away",
                                           label(monitor), label(source))));
  }
}

}  // namespace

std::vector<std::string> gauge_advice(const Model& model) {
  std::vector<std::string> warnings;
  for (const Source& source : model.scene.sources) {
    if (source.type == SourceType::mode)
      check_spill(source, ModeSource(source, model.ground()).mode(hertz(source.waveform.frequency)),
                  warnings);
    if (!model.gauges.empty()) check_faces(model, source, warnings);
  }
  for (const Gauge& gauge : model.gauges) {
    if (!gauge.guide) continue;
    const Monitor& monitor = model.scene.monitors[gauge.monitor];
    const double middle = gauge.frequencies[gauge.frequencies.size() / 2];
    check_spill(monitor, gauge.guide->modes(middle, monitor.modes).back(), warnings);
  }
  return warnings;
}

}  // namespace yeewave
