// Currents in open space, against the Hankel forms.
#include "tests/validation/analysis.hpp"

namespace yeewave::test {
namespace {

using Radiation = Validating;

/// A unit current at `position`, 40 cells to a wavelength of 1 m in the medium, with probes from λ/4 to 2λ.
Scene open_space(const char* polarization, const char* medium, double frequency, Vec2 position,
                 const char* component) {
  Scene scene = scene_of(R"(
    materials.medium = { <> }
    domain = { size = [4.4, 4.4], cell = 0.025, polarization = "<>", background = "medium" }
    [[sources]]
    type = "point"
    position = [<>, <>]
    component = "<>"
    waveform = { type = "ricker", frequency = <> })",
                         medium, polarization, position.x, position.y, component, frequency);
  for (const double r : {0.25, 0.5, 1.0, 1.5, 2.0}) {
    for (const double angle : {0.0, 27.0, 135.0, 270.0}) {
      scene.monitors.push_back(
          probe_at(fmt::format("p{}", scene.monitors.size()), position + r * direction(angle)));
    }
  }
  scene.run.duration = 14 / frequency;
  return scene;
}

/// The largest relative error of any component at any probe.
double line_current_error(Simulation simulation, double frequency, double constant) {
  const Results results = simulation.results();
  const Scene& scene = simulation.scene();
  const double omega = kTwoPi * frequency;
  std::vector<double> errors;
  for (const Monitor& probe : scene.monitors) {
    const Vec2 way = probe.position - scene.sources[0].position;
    const double kr = kTwoPi * length(way);
    const Complex exact = -omega * constant / 4 * hankel(0, kr);
    errors.push_back(std::abs(transfer(simulation, results, probe.name, frequency) / exact - 1.0));
    // The in-plane field circles the current, by Ampère's law or its dual.
    const Complex circling =
        Complex{0, scene.domain.polarization == Polarization::ez ? -1.0 : 1.0} * kTwoPi / 4.0 * hankel(1, kr);
    const Vec2 round = left_of(normalized(way));
    const Complex found = round.x * transfer(simulation, results, probe.name, frequency, Component::x) +
                          round.y * transfer(simulation, results, probe.name, frequency, Component::y);
    errors.push_back(std::abs(found / circling - 1.0));
  }
  return largest(errors);
}

TEST_P(Radiation, LineCurrent) {
  for (const std::string polarization : kPolarizations) {
    for (const Vec2 position : {Vec2{}, Vec2{0.0113, -0.0071}}) {
      SCOPED_TRACE(position.x);
      const Scene scene = open_space(polarization.c_str(), "epsilon = 1", kC, position, "z");
      expect_within(polarization,
                    line_current_error(finished(scene), kC, polarization == "Ez" ? kMu0 : kEpsilon0), 0.015);
    }
  }
}

TEST_P(Radiation, LineCurrentInAMagneticMedium) {
  for (const auto& [polarization, constant] : {std::pair{"Ez", 4 * kMu0}, {"Hz", kEpsilon0}}) {
    const Scene scene = open_space(polarization, "mu = 4", kC / 2, {}, "z");
    expect_within(polarization, line_current_error(finished(scene), kC / 2, constant), 0.02);
  }
}

TEST_P(Radiation, PermittivityBelowOne) {
  const double frequency = kC / std::sqrt(0.3);
  for (const auto& [polarization, constant] : {std::pair{"Ez", kMu0}, {"Hz", 0.3 * kEpsilon0}}) {
    const Scene scene = open_space(polarization, "epsilon = 0.3", frequency, {}, "z");
    expect_within(polarization, line_current_error(finished(scene), frequency, constant), 0.015);
  }
}

TEST_P(Radiation, InPlaneDipole) {
  for (const std::string polarization : kPolarizations) {
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
      Simulation simulation = finished(
          open_space(polarization.c_str(), "epsilon = 1", kC, {0.004, 0.009}, axis.x > 0 ? "x" : "y"));
      const Results results = simulation.results();
      for (const Monitor& probe : simulation.scene().monitors) {
        const Vec2 way = probe.position - simulation.scene().sources[0].position;
        const Complex broadside =
            Complex{0, polarization == "Hz" ? -1.0 : 1.0} * kTwoPi / 4.0 * hankel(1, kTwoPi * length(way));
        SCOPED_TRACE(probe.name);
        const Complex found = transfer(simulation, results, probe.name, kC);
        expect_within(polarization, std::abs(found / broadside - cross(axis, normalized(way))), 0.02);
      }
    }
  }
}

TEST_P(Radiation, LossyMedium) {
  for (const char* polarization : kPolarizations) {
    Scene scene = scene_of(R"(
      materials.soil = { epsilon = 4, conductivity = 0.6 }
      domain = { size = [0.3, 0.01], cell = "2.6 mm", polarization = "<>", background = "soil", boundary = { y = "periodic" } }
      run.duration = "30 ns"
      sources = [{ type = "line", from = [-0.1, -1], to = [-0.1, 1], waveform = { type = "ricker", frequency = 1e9 } }])",
                           polarization);
    scene.monitors = {probe_at("near", {-0.05, 0}), probe_at("far", {0.05, 0})};
    Simulation simulation = finished(scene);
    const Results results = simulation.results();
    const Complex ratio =
        transfer(simulation, results, "near", 1e9) / transfer(simulation, results, "far", 1e9);
    expect_within(polarization, std::log(std::abs(ratio)) / 0.1 / 40.59 - 1, 0.01);
  }
}

TEST_P(Radiation, CurrentSheet) {
  Scene scene = scene_of(R"(
    domain = { size = [3, 0.11], cell = 0.025, boundary = { y = "pmc" } }
    sources = [{ type = "line", from = [0, -1], to = [0, 1], amplitude = 2, waveform = { type = "ricker", frequency = <> } }])",
                         kC);
  scene.monitors = {probe_at("p", {1, 0.055})};
  Simulation simulation = finished(scene);
  EXPECT_LT(std::abs(transfer(simulation, simulation.results(), "p", kC) / -kImpedance0 - 1.0), 0.01);
}

TEST_P(Radiation, BuriedPipe) {
  const Results results = results_of(load_scene(YEEWAVE_SOURCE_DIR "/resources/scenes/buried-pipe.toml"));
  const std::vector<double>& time = results["rx"]["time"].values;
  const std::vector<double>& field = results["rx"]["Ez"].values;
  struct Peak {
    double value, time, part, slack;
  };
  // gprMax's trace; its pipe is a staircase.
  for (const Peak peak : {Peak{-1209.6, 1.118e-9, 0.01, 10e-12}, Peak{916.7, 1.373e-9, 0.01, 10e-12},
                          Peak{497.2, 2.231e-9, 0.1, 25e-12}, Peak{-358.1, 2.467e-9, 0.1, 25e-12}}) {
    std::size_t top = 0;
    for (std::size_t n = 0; n < time.size(); ++n) {
      if (std::abs(time[n] - peak.time) < 0.1e-9 && field[n] / peak.value > field[top] / peak.value) top = n;
    }
    const std::string wave = peak.time < 2e-9 ? "direct wave" : "echo";
    expect_within(wave, field[top] / peak.value - 1, peak.part);
    expect_within(wave + ", seconds", time[top] - peak.time, peak.slack);
  }
}

YEEWAVE_ON_EVERY_DEVICE(Radiation);

}  // namespace
}  // namespace yeewave::test
