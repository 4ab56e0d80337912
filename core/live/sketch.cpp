#include "core/live/sketch.hpp"

#include "core/live/edits.hpp"
#include "core/scene/keys.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kWavelengthsAcross = 14;
constexpr double kLeastCellsPerWavelength = 24;
constexpr double kNewEpsilon = 4;
constexpr double kWallPixels = 6;
constexpr std::int64_t kSpectrumPoints = 101;

/// The amplitude of a source of this type whose wave is about as strong as that of a unit line current.
double unit_amplitude(SourceType type, double frequency, Polarization polarization) {
  // A unit line current radiates the field ωμ/4 H0(kr) and the power ωμ/8; in Hz, ε stands for μ.
  const double reactance = kTwoPi * frequency * (polarization == Polarization::ez ? kMu0 : kEpsilon0);
  switch (type) {
    case SourceType::point: return 1;
    case SourceType::line: return frequency / kLightSpeed;
    case SourceType::mode: return std::sqrt(reactance / 8);
    default: return reactance / 16;
  }
}

Waveform usual_waveform(const Scene& scene) {
  if (!scene.sources.empty()) return scene.sources.back().waveform;
  const double wavelength = std::max(std::max(scene.domain.size.x, scene.domain.size.y) / kWavelengthsAcross,
                                     kLeastCellsPerWavelength * scene.domain.cell.value_or(0));
  return {.frequency = {to_digits(kLightSpeed / wavelength, 2)}};
}

double usual_wavelength(const Scene& scene) { return kLightSpeed / hertz(usual_waveform(scene).frequency); }

/// The band in which a pulse is strong, or would be.
std::array<Spectral, 2> band_of(const Waveform& waveform) {
  const double carrier = hertz(waveform.frequency);
  const double width =
      waveform.type == WaveformType::gaussian ? std::min(bandwidth_hertz(waveform), carrier) : carrier / 2;
  return {{{to_digits(carrier - width / 2, 4)}, {to_digits(carrier + width / 2, 4)}}};
}

Frequencies frequencies_for(const Waveform& waveform, MonitorType type) {
  const bool is_picture = type == MonitorType::field || type == MonitorType::far_field;
  if (waveform.type == WaveformType::sine || is_picture) return {{waveform.frequency}};
  const auto [low, high] = band_of(waveform);
  return {{low, high}, kSpectrumPoints};
}

std::string usual_material(Scene& scene) {
  for (auto shape = scene.shapes.rbegin(); shape != scene.shapes.rend(); ++shape) {
    if (shape->material != "pec" && shape->material != scene.domain.background) return shape->material;
  }
  if (scene.materials.empty() || scene.materials.back().name == scene.domain.background) add_material(scene);
  return scene.materials.back().name;
}

/// The two ends of a stroke, and the box between them.
struct Drag {
  Drag(std::span<const Vec2> places, const Snap& snap)
      : from(places.front()),
        to(places.back()),
        center(without_noise(0.5 * (from + to), snap.pixel())),
        size(without_noise({std::abs(to.x - from.x), std::abs(to.y - from.y)}, snap.pixel())),
        solid{size.x > 0 ? size.x : snap.extent(0), size.y > 0 ? size.y : snap.extent(0)},
        reach(snap.extent(length(to - from))) {}

  Vec2 from;
  Vec2 to;
  Vec2 center;
  Vec2 size;
  /// The size, with some thickness each way.
  Vec2 solid;
  double reach;
};

ObjectRef add_shape(Scene& scene, const Motif& motif, std::span<const Vec2> places, const Snap& snap) {
  const Drag drag(places, snap);
  Shape shape{.type = std::get<ShapeType>(motif.type)};
  shape.name = unused_name(scene.shapes, motif.is_wall ? "wall" : word(shape.type));
  shape.material = motif.is_wall ? "pec" : usual_material(scene);
  // A guide of the new dielectric that is this wide holds one mode.
  const double guide = to_digits(usual_wavelength(scene) / 4, 1);
  switch (shape.type) {
    case ShapeType::circle:
      shape.center = drag.from;
      shape.radius = drag.reach;
      break;
    case ShapeType::ring:
      shape.center = drag.from;
      shape.outer_radius = drag.reach;
      shape.inner_radius = to_digits(std::max(drag.reach - 1.5 * guide, drag.reach / 2), 10);
      break;
    case ShapeType::polygon:
      shape.points.assign_range(places);
      if (places.size() == 2) shape.points.push_back(snap.point(drag.center + left_of(drag.to - drag.from)));
      break;
    case ShapeType::path:
      shape.points.assign_range(places);
      shape.width = motif.is_wall ? to_digits(std::max(kWallPixels * snap.pixel(), guide / 4), 1) : guide;
      break;
    default: shape.center = drag.center; shape.size = drag.solid;
  }
  scene.shapes.push_back(shape);
  return {ObjectKind::shape, scene.shapes.size() - 1};
}

ObjectRef add_source(Scene& scene, SourceType type, const Drag& drag, const Snap& snap) {
  Source source{.type = type,
                .name = unused_name(scene.sources, type == SourceType::point ? "source" : word(type)),
                .waveform = usual_waveform(scene)};
  if (!scene.sources.empty()) {
    // About as strong as the last, so that neither hides the other.
    const Source& last = scene.sources.back();
    const auto unit = [&](SourceType of) {
      return unit_amplitude(of, hertz(last.waveform.frequency), scene.domain.polarization);
    };
    source.amplitude =
        last.type == type ? last.amplitude : to_digits(last.amplitude * unit(type) / unit(last.type), 1);
  }
  switch (type) {
    case SourceType::point: source.position = drag.from; break;
    case SourceType::beam:
      source.position = drag.from;
      source.angle = snap.angle(drag.to - drag.from);
      source.waist = to_digits(1.5 * usual_wavelength(scene), 1);
      break;
    case SourceType::plane_wave:
      source.center = drag.center;
      source.size = drag.solid;
      break;
    default: source.from = drag.from; source.to = drag.to;
  }
  scene.sources.push_back(source);
  return {ObjectKind::source, scene.sources.size() - 1};
}

ObjectRef add_monitor(Scene& scene, MonitorType type, const Drag& drag) {
  Monitor monitor{.type = type, .name = unused_name(scene.monitors, word(type))};
  const Waveform waveform = usual_waveform(scene);
  if (type == MonitorType::probe || type == MonitorType::resonances) {
    monitor.position = drag.from;
    if (type == MonitorType::resonances) monitor.band = band_of(waveform);
  } else {
    monitor.frequencies = frequencies_for(waveform, type);
  }
  if (type == MonitorType::field || type == MonitorType::far_field) {
    monitor.center = drag.center;
    monitor.size = type == MonitorType::field ? drag.size : drag.solid;
  } else if (type == MonitorType::flux || type == MonitorType::mode || type == MonitorType::orders) {
    monitor.from = drag.from;
    monitor.to = drag.to;
  }
  scene.monitors.push_back(monitor);
  return {ObjectKind::monitor, scene.monitors.size() - 1};
}

}  // namespace

Stroke stroke_of(const Motif& motif) {
  const auto is = [&](auto... types) { return ((motif.type == decltype(motif.type){types}) || ...); };
  if (motif.is_wall) return Stroke::freehand;
  if (is(ShapeType::polygon, ShapeType::path)) return Stroke::corners;
  return is(SourceType::point, MonitorType::probe, MonitorType::resonances, MonitorType::scattering)
             ? Stroke::click
             : Stroke::drag;
}

ObjectRef add_sketch(Scene& scene, const Motif& motif, std::span<const Vec2> places, const Snap& snap) {
  if (const auto* type = std::get_if<SourceType>(&motif.type))
    return add_source(scene, *type, {places, snap}, snap);
  if (const auto* type = std::get_if<MonitorType>(&motif.type))
    return add_monitor(scene, *type, {places, snap});
  return add_shape(scene, motif, places, snap);
}

ObjectRef add_image(Scene& scene, const std::filesystem::path& file, double aspect) {
  const double height = std::min(scene.domain.size.y, scene.domain.size.x / aspect) / 2;
  scene.shapes.push_back({.type = ShapeType::image,
                          .name = unused_name(scene.shapes, "image"),
                          .material = usual_material(scene),
                          .center = scene.domain.box().center(),
                          .size = {to_digits(aspect * height, 4), to_digits(height, 4)},
                          .file = std::filesystem::absolute(file)});
  return {ObjectKind::shape, scene.shapes.size() - 1};
}

ObjectRef add_material(Scene& scene) {
  scene.materials.push_back({.name = unused_name(scene.materials, "dielectric"), .epsilon = kNewEpsilon});
  return {ObjectKind::material, scene.materials.size() - 1};
}

void make_pulsed(Scene& scene) {
  for (Source& source : scene.sources) {
    Waveform& waveform = source.waveform;
    if (waveform.type != WaveformType::sine) continue;
    waveform.type = WaveformType::gaussian;
    give_bandwidth(waveform);
    for (Monitor& monitor : scene.monitors) {
      if (monitor.frequencies == Frequencies{{waveform.frequency}})
        monitor.frequencies = frequencies_for(waveform, monitor.type);
    }
  }
}

}  // namespace yeewave
