// Sources that send a wave one way.
#include "tests/validation/analysis.hpp"

namespace yeewave::test {
namespace {

using Launching = Validating;

double loudest(const Results& results, std::string_view prefix) {
  double most = 0;
  for (const MonitorResult& probe : results.monitors) {
    if (probe.name.starts_with(prefix)) most = std::max(most, largest(trace(results, probe.name)));
  }
  return most;
}

void add_probes(Scene& scene, std::string_view prefix, Vec2 from, Vec2 to, int count) {
  for (int n = 0; n < count; ++n) {
    scene.monitors.push_back(
        probe_at(fmt::format("{}{}", prefix, n), from + n / (count - 1.0) * (to - from)));
  }
}

TEST_P(Launching, APlaneWaveStaysInItsBox) {
  for (const char* polarization : kPolarizations) {
    for (const double angle : {0.0, 17.0, 45.0, 90.0, 152.0, 200.0, 300.0}) {
      SCOPED_TRACE(fmt::format("{} at {}°", polarization, angle));
      Scene scene = scene_of(R"(
        domain = { size = [5, 4.02], cell = 0.05, polarization = "<>" }
        [[sources]]
        type = "plane_wave"
        angle = <>
        center = [0, 0]
        size = [4, 3]
        amplitude = 3
        waveform = { type = "gaussian", frequency = <>, bandwidth = <> })",
                             polarization, angle, kC, kC / 2);
      scene.monitors = {probe_at("middle", {})};
      for (const double side : {-1, 1}) {
        add_probes(scene, fmt::format("out_x{}_", side + 1), {2.15 * side, -1.7}, {2.15 * side, 1.7}, 9);
        add_probes(scene, fmt::format("out_y{}_", side + 1), {-2.15, 1.7 * side}, {2.15, 1.7 * side}, 9);
      }
      Simulation simulation = finished(scene);
      const Results results = simulation.results();
      expect_within(polarization, loudest(results, "out") / scene.sources[0].amplitude, 1e-4);
      // It is w(t) at the first corner; the grid's dispersion turns it a little on its way.
      const Vec2 way = direction(angle);
      const Complex exact = std::polar(3.0, -kTwoPi * (2 * std::abs(way.x) + 1.5 * std::abs(way.y)));
      const Complex found = transfer(simulation, results, "middle", kC);
      EXPECT_NEAR(std::abs(found), 3, 0.04);
      EXPECT_NEAR(std::arg(found / exact), 0, 0.04);
    }
  }
}

TEST_P(Launching, APlaneWaveStaysInItsBoxInADispersiveMedium) {
  for (const char* polarization : kPolarizations) {
    Scene scene = scene_of(R"(
      materials.wet = { epsilon = 2, mu = 1.5, conductivity = 1e-3, debye = [{ delta = 1, tau = 1e-10 }] }
      domain = { size = [2, 2], cell = 0.02, polarization = "<>", background = "wet" }
      run.steps = 1500
      [[sources]]
      type = "plane_wave"
      angle = 25
      center = [0, 0]
      size = [1.4, 1.4]
      waveform = { type = "sine", frequency = <> })",
                           polarization, kC);
    add_probes(scene, "out", {0.8, -0.8}, {0.8, 0.8}, 9);
    add_probes(scene, "in", {-0.69, -0.69}, {0, 0}, 2);
    const Results results = results_of(scene);
    EXPECT_NEAR(loudest(results, "in"), 1, 0.02) << polarization;
    EXPECT_LT(loudest(results, "out"), 1e-4) << polarization;
  }
}

TEST_P(Launching, ADefaultPlaneWaveIsFlatRightUpToTheSides) {
  for (const char* polarization : kPolarizations) {
    for (const double angle : {0, 90, 180, 270}) {
      Scene scene = scene_of(R"(
        domain = { size = [4, 4], cell = 0.05, polarization = "<>" }
        run.steps = 600
        sources = [{ type = "plane_wave", angle = <>, waveform = { type = "sine", frequency = <> } }])",
                             polarization, angle, kC);
      const Vec2 way = direction(angle);
      add_probes(scene, "p", 1.5 * way + 2 * left_of(way), 1.5 * way + 2 * right_of(way), 5);
      const Results results = results_of(scene);
      EXPECT_NEAR(largest(trace(results, "p2")), 1, 0.01);
      for (const char* probe : {"p0", "p1", "p4"}) {
        SCOPED_TRACE(angle);
        expect_within(polarization, largest_difference(trace(results, probe), trace(results, "p2")), 1e-3);
      }
    }
  }
}

TEST_P(Launching, ADoubleSlitHasItsFringes) {
  for (const char* polarization : kPolarizations) {
    Scene scene = scene_of(R"(
      domain = { size = [14, 12], polarization = "<>" }
      shapes = [{ type = "rectangle", center = [-6, 0], size = [0.1, 20], material = "pec" },
                { type = "rectangle", center = [-6, -1], size = [0.3, 0.6], material = "vacuum", repeat = { count = 2, step = [0, 2] } }]
      sources = [{ type = "plane_wave", waveform = { type = "sine", frequency = <> } }])",
                           polarization, kC);
    const auto toward = [](double sine) { return Vec2{-6, 0} + 10 * Vec2{std::sqrt(1 - sine * sine), sine}; };
    scene.monitors = {probe_at("zeroth", toward(0)), probe_at("dark", toward(0.25)),
                      probe_at("first", toward(0.5))};
    const Results results = results_of(scene);
    const auto late = [&](const char* probe) { return largest(std::span(trace(results, probe)).last(60)); };
    EXPECT_GT(late("zeroth"), 0.2) << polarization;
    EXPECT_LT(late("dark"), 0.1 * late("zeroth")) << polarization;
    EXPECT_GT(late("first"), 0.6 * late("zeroth")) << polarization;
  }
}

TEST_P(Launching, ABeamHasItsWaistAtItsFocusAndGoesOneWay) {
  for (const char* polarization : kPolarizations) {
    Scene scene = scene_of(R"(
      domain = { size = [18, 18], cell = 0.05, polarization = "<>" }
      run.steps = 1100
      [[sources]]
      type = "beam"
      position = [-3, -1.5]
      angle = 30
      waist = 2
      focus = 5
      waveform = { type = "gaussian", frequency = <>, bandwidth = <> })",
                           polarization, kC, 0.4 * kC);
    const Vec2 way = direction(30);
    const Vec2 start = scene.sources[0].position;
    add_probes(scene, "focus", start + 5 * way + 2 * left_of(way), start + 5 * way + 2 * right_of(way), 3);
    add_probes(scene, "behind", start - way + 4 * left_of(way), start - way + 4 * right_of(way), 9);
    Simulation simulation = finished(scene);
    const Results results = simulation.results();
    for (const double f : {0.85 * kC, kC, 1.15 * kC}) {
      const Complex middle = transfer(simulation, results, "focus1", f);
      EXPECT_NEAR(std::abs(middle), 1, 0.02) << polarization;
      for (const char* rim : {"focus0", "focus2"}) {
        const Complex ratio = transfer(simulation, results, rim, f) / middle;
        expect_within(fmt::format("{}, waist", polarization), 1 / std::sqrt(-std::log(std::abs(ratio))) - 1,
                      0.02);
        EXPECT_NEAR(std::arg(ratio), 0, 0.02) << "the front is flat at the focus";
      }
    }
    expect_within(fmt::format("{}, backward", polarization), loudest(results, "behind"), 0.01);
  }
}

/// The angle at which most power flows through the domain, from the field's spatial spectrum.
double lobe_angle(const Snapshot& snapshot) {
  double best = 0;
  double strongest = 0;
  for (int tenths = -600; tenths <= 600; tenths += 2) {
    const Vec2 k = kTwoPi * direction(tenths / 10.0);
    std::vector<Complex> along_x;
    for (const double x : snapshot.x) along_x.push_back(std::polar(x > -2 ? 1.0 : 0.0, k.x * x));
    Complex sum = 0;
    for (std::size_t j = 0; j < snapshot.y.size(); j += 4) {
      Complex row = 0;
      for (std::size_t i = 0; i < along_x.size(); i += 4)
        row += double{snapshot.fields[0][j * along_x.size() + i]} * along_x[i];
      sum += row * std::polar(1.0, k.y * snapshot.y[j]);
    }
    if (std::abs(sum) > strongest) best = tenths / 10.0;
    strongest = std::max(strongest, std::abs(sum));
  }
  return best;
}

TEST_P(Launching, LinesAndArraysAreSteered) {
  for (const char* polarization : kPolarizations) {
    const auto lobe = [&](const char* source) {
      return lobe_angle(finished(scene_of(R"(
        domain = { size = [8, 22], cell = 0.05, polarization = "<>" }
        run.steps = 800
        sources = [{ <>, waveform = { type = "sine", frequency = <> } }])",
                                          polarization, source, kC))
                            .snapshot());
    };
    const char* line = R"(type = "line", from = [-3, -5], to = [-3, 5], steer = 25)";
    expect_within(fmt::format("{}, line", polarization), lobe(line) - 25, 1);
    // Each copy leads the one below it, which turns the lobe down: sin θ = -60° / 180°.
    const char* row =
        R"(type = "point", position = [-3, -5], phase_step = 60, repeat = { count = 21, step = [0, 0.5] })";
    expect_within(fmt::format("{}, row", polarization), lobe(row) + 19.47, 1);
  }
}

TEST_P(Launching, TheMeansOfASteadyWaveAreItsIntensityAndPowerFlow) {
  for (const char* polarization : kPolarizations) {
    Simulation simulation(scene_of(R"(
      domain = { size = [2, 2], cell = 0.025, polarization = "<>" }
      sources = [{ type = "plane_wave", angle = 120, amplitude = 3, waveform = { type = "sine", frequency = <> } }])",
                                   polarization, kC),
                          device());
    const Box middle = Box::around({}, {1, 1});
    const auto period = std::lround(1 / (kC * simulation.summary().dt));
    simulation.advance(15 * period);
    for (int n = 1; n <= 4 * period; ++n, simulation.advance(1)) simulation.blend(middle, 8, 8, 1.0 / n);
    const MeanField mean = simulation.mean_field(middle, 8, 8);
    const double flow = 4.5 * (polarization == std::string("Ez") ? 1 / kImpedance0 : kImpedance0);
    ASSERT_GE(mean.square.values.size(), 49);
    for (std::size_t n = 0; n < mean.square.values.size(); ++n) {
      EXPECT_NEAR(mean.square.values[n], 4.5, 0.09) << polarization;
      for (int a = 0; a < 2; ++a)
        EXPECT_NEAR(mean.flow[a][n] / flow, direction(120)[a], 0.02) << polarization;
    }
  }
}

YEEWAVE_ON_EVERY_DEVICE(Launching);

}  // namespace
}  // namespace yeewave::test
