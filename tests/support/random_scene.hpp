// Seeded scenes that mix every feature, in a domain of millimetre cells.
#pragma once

#include <random>

#include "core/model/model.hpp"
#include "tests/support/on_device.hpp"

namespace yeewave::test {

class SceneMaker {
 public:
  SceneMaker(unsigned seed, double longest) : random_(seed) {
    Domain& domain = scene_.domain;
    domain.cell = 1e-3;
    domain.size = {between(0.4, 1) * longest, between(0.4, 1) * longest};
    if (seed % 8 == 7) domain.size[pick(2)] = between(1e-3, 7e-3);  // thinner than a halo
    domain.polarization = seed % 2 == 0 ? Polarization::ez : Polarization::hz;
    domain.pml_cells = 6 + pick(14);
    domain.smoothing = pick(6) > 0;
    for (auto& ends : domain.boundary) {
      for (Boundary& end : ends) end = pick(2) == 0 ? Boundary::pml : static_cast<Boundary>(pick(3));
      if (pick(3) == 0) ends.fill(Boundary::periodic);
    }
    scene_.materials = {
        {.name = "m0", .epsilon = between(1.5, 9)},
        {.name = "m1", .epsilon = between(1, 4), .conductivity = between(0.01, 2)},
        {.name = "m2", .epsilon = between(0.6, 2), .mu = between(1, 3)},
        {.name = "m3", .drude = {{between(10e9, 40e9), between(1e9, 4e9)}}},
        {.name = "m4", .epsilon = 2, .debye = {{3, 2e-11}}, .lorentz = {{1.5, 14e9, 2e9}, {0.5, 30e9, 1e9}}}};
    for (int n = 0; n < 5; ++n) scene_.shapes.push_back(shape());
    for (int n = 0; n < 4; ++n) scene_.monitors.push_back(probe_at(fmt::format("p{}", n), place()));
    // Some places cannot hold some sources, and those are drawn again.
    for (int n = 0; scene_.sources.size() < 4 && n < 100; ++n) {
      scene_.sources.push_back(source(static_cast<SourceType>(3 - n % 4)));
      try {
        build_model(scene_);
      } catch (const InputError&) {
        scene_.sources.pop_back();
      }
    }
  }

  const Scene& scene() const { return scene_; }

 private:
  double between(double low, double high) {
    return std::lerp(low, high, static_cast<double>(random_()) / 0x1p32);
  }
  int pick(unsigned count) { return static_cast<int>(random_() % count); }
  Vec2 place() {
    return {between(-0.5, 0.5) * scene_.domain.size.x, between(-0.5, 0.5) * scene_.domain.size.y};
  }

  Shape shape() {
    const int material = pick(6);
    const double size = between(4e-3, 14e-3);
    const Vec2 center = place();
    Shape shape{.type = static_cast<ShapeType>(pick(6)),
                .material = material == 5 ? "pec" : fmt::format("m{}", material),
                .center = center,
                .size = {2 * size, between(0.3e-3, size)},
                .angle = between(0, 180),
                .radius = size,
                .inner_radius = size / 2,
                .outer_radius = size,
                .width = between(1e-3, 4e-3),
                .bend_radius = between(0, 5e-3)};
    for (int n = 0; n < 4; ++n)
      shape.points.push_back(center + Vec2{between(-size, size), between(-size, size)});
    if (pick(4) == 0) shape.repeat = {{2, 2}, {{{2.5 * size, 0}, {1e-3, 2.2 * size}}}};
    return shape;
  }

  Source source(SourceType type) {
    const bool is_current = type == SourceType::point || type == SourceType::line;
    const double per_length = type == SourceType::line ? 30 : 1;
    const bool is_ez = scene_.domain.polarization == Polarization::ez;
    Source source{.type = type,
                  .waveform = {static_cast<WaveformType>(pick(3)), {between(6e9, 10e9)}, {between(3e9, 6e9)}},
                  .amplitude = is_current ? per_length * (is_ez ? 1e-4 : 10) : 1,
                  .delay = between(0, 1e-10),
                  .position = place(),
                  .component = static_cast<Component>(pick(3)),
                  .from = place(),
                  .to = place(),
                  .steer = pick(2) * between(-40, 40),
                  .angle = pick(2) == 0 ? 90.0 * pick(4) : between(0, 360),
                  .waist = between(5e-3, 10e-3),
                  .focus = between(-0.01, 0.01)};
    if (source.waveform.type != WaveformType::ricker) source.phase = between(0, 360);
    if (type == SourceType::point && source.component != Component::z) source.amplitude = 0.03;
    if (type == SourceType::plane_wave && pick(2) == 0) {
      source.center = place();
      source.size = 0.4 * scene_.domain.size;
    }
    return source;
  }

  std::mt19937 random_;
  Scene scene_;
};

inline Scene random_scene(unsigned seed, double longest = 0.09) { return SceneMaker(seed, longest).scene(); }

}  // namespace yeewave::test
