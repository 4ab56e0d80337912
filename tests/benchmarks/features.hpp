// The benchmark scene with one feature at a time.
#pragma once

#include <fmt/format.h>

#include <functional>

#include "core/scene/scene_file.hpp"

namespace yeewave::benchmark {

struct Feature {
  std::string name;
  std::function<void(Scene&)> add;
};

inline void use_hz(Scene& scene) { scene.domain.polarization = Polarization::hz; }

inline void add_metal(Scene& scene) {
  scene.materials.push_back({.name = "metal", .drude = {{40e9, 1e9}}});
  scene.shapes.push_back({.material = "metal", .center = {-0.25, -0.28}, .radius = std::sqrt(0.1 / kPi)});
}

inline void fill_with(Scene& scene, Material material) {
  scene.domain.background = material.name = "filling";
  scene.materials[0].conductivity = material.conductivity;
  scene.materials[0].debye = material.debye;
  scene.materials.push_back(std::move(material));
}
inline void fill_with_loss(Scene& scene) { fill_with(scene, {.conductivity = 1e-4}); }
inline void fill_with_poles(Scene& scene) { fill_with(scene, {.debye = {{0.01, 1e-12}}}); }

inline void add_lattice(Scene& scene) {
  scene.shapes = {{.material = "lens",
                   .center = {-0.495, -0.495},
                   .radius = 0.003,
                   .repeat = {{100, 100}, {{{0.01, 0}, {0, 0.01}}}}}};
}

inline void add_spectra(Scene& scene, MonitorType type, double side, std::int64_t frequencies) {
  scene.sources[0].waveform = {WaveformType::gaussian, {4e9}, {4e9}};
  scene.monitors.push_back({.type = type,
                            .name = "box",
                            .center = Vec2{},
                            .size = Vec2{side, side},
                            .frequencies = {{{2e9}, {6e9}}, frequencies}});
}

inline void add_probes(Scene& scene) {
  for (int n = 0; n < 1000; ++n) {
    const int row = n / 40;
    scene.monitors.push_back(
        {.name = fmt::format("p{}", n), .position = {n % 40 / 44.0 - 0.45, row / 27.0 - 0.45}});
  }
}

inline void use_mode_source(Scene& scene) {
  scene.shapes = {{.type = ShapeType::rectangle, .material = "lens", .size = {2, 0.04}}};
  scene.sources[0].type = SourceType::mode;
  scene.sources[0].from = {-0.4, -0.15};
  scene.sources[0].to = {-0.4, 0.15};
}

inline std::vector<Feature> features() {
  const auto in_hz = [](void (*add)(Scene&)) { return [add](Scene& s) { use_hz(s), add(s); }; };
  return {
      {"plain", [](Scene& /*scene*/) {}},
      {"hz", use_hz},
      {"periodic", [](Scene& s) { s.domain.boundary[1].fill(Boundary::periodic); }},
      {"drude", add_metal},
      {"drude-hz", in_hz(add_metal)},
      {"lossy", fill_with_loss},
      {"lossy-hz", in_hz(fill_with_loss)},
      {"dispersive", fill_with_poles},
      {"dispersive-hz", in_hz(fill_with_poles)},
      {"lattice", add_lattice},
      {"lattice-hz", in_hz(add_lattice)},
      {"plane-wave", [](Scene& s) { s.sources[0].type = SourceType::plane_wave, s.sources[0].angle = 30; }},
      {"beam", [](Scene& s) { s.sources[0].type = SourceType::beam, s.sources[0].waist = 0.1; }},
      {"mode", use_mode_source},
      {"probes", add_probes},
      {"flux", [](Scene& s) { add_spectra(s, MonitorType::flux, 0.9, 100); }},
      {"field", [](Scene& s) { add_spectra(s, MonitorType::field, 1, 3); }}};
}

}  // namespace yeewave::benchmark
