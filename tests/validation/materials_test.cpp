// Metals, poles and shapes that break other programs.
#include "core/scene/materials.hpp"
#include "tests/validation/analysis.hpp"

namespace yeewave::test {
namespace {

using Materials = Validating;

TEST_P(Materials, ADrudeMetalFarAboveTheStepRateReflectsRightly) {
  for (const char* polarization : kPolarizations) {
    for (const double plasma : {150, 1000}) {  // 1 / dt is 57; the second acts as `pec`
      Simulation simulation = finished(scene_of(R"(
        materials.metal.drude = [{ plasma = <>, damping = <> }]
        domain = { size = [3, 0.1], cell = 0.025, polarization = "<>", boundary = { y = "periodic" } }
        shapes = [{ type = "rectangle", center = [2.01, 0], size = [2, 1], material = "metal" }]
        sources = [{ type = "plane_wave", center = [1, 0], size = [4, 1], waveform = { type = "ricker", frequency = <> } }]
        monitors = [{ name = "echo", type = "probe", position = [-1.25, 0] }])",
                                                plasma * kC, 0.3 * kC, polarization, kC));
      const Complex index = std::sqrt(permittivity(simulation.scene().materials[0], kC));
      SCOPED_TRACE(plasma);
      const double found = std::norm(transfer(simulation, simulation.results(), "echo", kC));
      expect_within(polarization, found - std::norm((1.0 - index) / (1.0 + index)), 0.01);
    }
  }
}

TEST_P(Materials, MetalsThatRunIntoTheAbsorberStayDecayed) {
  const char* half_space =
      R"({ type = "rectangle", center = [0, -1e-6], size = [9e-6, 1.8e-6], material = "metal" })";
  const char* film =
      R"({ type = "rectangle", center = [0, -1e-7], size = [9e-6, 40e-9], material = "metal" })";
  const char* slot = R"({ type = "rectangle", center = [0, 0], size = [9e-6, 9e-6], material = "metal" },
                        { type = "rectangle", center = [0, 0], size = [9e-6, 60e-9], material = "vacuum" })";
  for (const auto& [polarization, shapes] :
       {std::pair{"Ez", half_space}, {"Hz", half_space}, {"Hz", film}, {"Hz", slot}}) {
    SCOPED_TRACE(fmt::format("{}: {}", polarization, shapes));
    const auto scene = [&, polarization = polarization, shapes = shapes](double size) {
      return scene_of(R"(
        materials.metal.drude = [{ plasma = "2.1 PHz", damping = "12 THz" }]
        domain = { size = [<>, <>], cell = "20 nm", polarization = "<>" }
        run.steps = 500
        shapes = [<>]
        sources = [{ type = "point", position = [1e-8, 0], waveform = { type = "ricker", frequency = "400 THz" } }]
        monitors = [{ name = "p", type = "probe", position = ["200 nm", 0] }])",
                      size, size, polarization, shapes);
    };
    Simulation simulation = finished(scene(0.72e-6));
    const Results near = simulation.results();
    const Results open = results_of(scene(7.2e-6));
    const double peak = largest(trace(open, "p"));
    expect_within("echo", largest_difference(trace(near, "p"), trace(open, "p")) / peak, 5e-3);
    // A GPU walker that runs on a CPU would need minutes for the rest, and gives the same fields.
    simulation.advance(is_emulated() ? 20000 : 1000000);
    expect_within("what is left", simulation.norms().peak / peak, 1e-4);
  }
}

TEST_P(Materials, SteelIsPec) {
  for (const char* polarization : kPolarizations) {
    const auto run = [&](const char* metal) {
      return finished(scene_of(R"(
        materials.hard.conductivity = 1e7
        domain = { size = [1, 1], polarization = "<>" }
        run.steps = 400
        shapes = [{ type = "rectangle", center = [0.4, -0.3], size = [0.7, 0.33], angle = 10, material = "<>" }]
        sources = [{ type = "point", position = [0, 0.1], waveform = { type = "ricker", frequency = "1 GHz" } }])",
                               polarization, metal));
    };
    const Snapshot pec = run("pec").snapshot();
    for (const char* metal : {"hard", "steel"}) {
      Simulation simulation = run(metal);
      EXPECT_EQ(simulation.summary().warnings, std::vector<std::string>{});
      const Snapshot steel = simulation.snapshot();
      EXPECT_TRUE(steel.pec == pec.pec && steel.fields == pec.fields) << polarization << metal;
    }
  }
}

TEST_P(Materials, ASymmetricSceneHasASymmetricField) {
  for (const char* polarization : kPolarizations) {
    for (const double width : {0.2, 0.21, 0.2137}) {  // faces on, midway between and off the nodes
      const Snapshot snapshot = finished(scene_of(R"(
        materials.glass.epsilon = 5
        domain = { size = [0.8, 0.6], cell = 0.01, polarization = "<>" }
        run.steps = 200
        shapes = [{ type = "rectangle", center = [0, 0.1], size = [<>, 0.1], material = "pec" },
                  { type = "rectangle", center = [0, -0.2], size = [<>, 0.05], material = "glass" },
                  { type = "circle", center = [0, -0.08], radius = 0.073, material = "glass" }]
        sources = [{ type = "point", position = [0, 0.013], waveform = { type = "sine", frequency = "1 GHz" } }])",
                                                  polarization, width, width))
                                    .snapshot();
      std::vector<float> mirrored = snapshot.fields[0];
      const auto row = std::ssize(snapshot.x);
      for (auto start = mirrored.begin(); start != mirrored.end(); start += row)
        std::reverse(start, start + row);
      SCOPED_TRACE(width);
      expect_within(polarization, largest_difference(mirrored, snapshot.fields[0]) / largest(mirrored), 1e-5);
    }
  }
}

TEST_P(Materials, AThinSheetLetsNothingThrough) {
  for (const char* polarization : kPolarizations) {
    for (const double angle : {0.0, 8.0, 45.0, 90.0, 121.3}) {
      for (const double offset : {0.0, 0.005, 0.0031}) {
        const Vec2 side = 0.1 * left_of(direction(angle));
        Scene scene = scene_of(R"(
          domain = { size = [0.4, 0.4], cell = 0.01, polarization = "<>", boundary = "pec" }
          run.steps = 200
          shapes = [{ type = "rectangle", center = [<>, <>], size = [2, "1 um"], angle = <>, material = "pec" }]
          sources = [{ type = "point", position = [<>, <>], waveform = { type = "ricker", frequency = "2 GHz" } }])",
                               polarization, offset, offset, angle, side.x, side.y);
        scene.monitors = {probe_at("before", 0.5 * side), probe_at("beyond", -1 * side)};
        const Results results = results_of(scene);
        EXPECT_GT(largest(trace(results, "before")), 0);
        EXPECT_EQ(largest(trace(results, "beyond")), 0) << polarization << " at " << angle << "°, " << offset;
      }
    }
  }
}

YEEWAVE_ON_EVERY_DEVICE(Materials);

}  // namespace
}  // namespace yeewave::test
