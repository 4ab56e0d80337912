// Walls, periods and the absorber.
#include "core/engine/backend.hpp"
#include "core/engine/state.hpp"
#include "tests/validation/analysis.hpp"

namespace yeewave::test {
namespace {

using Boundaries = Validating;

TEST_P(Boundaries, ClosedBoxRingsAtTheYeeFrequencies) {
  const Vec2 size{1.03, 0.71};  // no whole number of cells
  for (const std::string polarization : kPolarizations) {
    for (const std::string wall : {"pec", "pmc", "periodic"}) {
      Simulation simulation = finished(scene_of(R"(
        domain = { size = [<>, <>], origin = [0, 0], cell = 0.05, polarization = "<>", boundary = "<>" }
        run.steps = 12000
        sources = [{ type = "point", position = [0.21, 0.13], waveform = { type = "ricker", frequency = <> } }]
        monitors = [{ name = "p", type = "probe", position = [0.87, 0.62] }])",
                                                size.x, size.y, polarization, wall, kC));
      const Results results = simulation.results();
      const Summary& grid = simulation.summary();
      const double turns = wall == "periodic" ? kTwoPi : kPi;
      for (const Vec2 mode : {Vec2{1, 1}, Vec2{2, 1}}) {
        const auto term = [&](int a) {
          return std::sin(mode[a] * turns / size[a] * grid.cell[a] / 2) / grid.cell[a];
        };
        const double exact = std::asin(kC * grid.dt * std::hypot(term(0), term(1))) / (kPi * grid.dt);
        SCOPED_TRACE(fmt::format("{}, m = {}", wall, mode.x));
        const double found = peak_near(trace(results, "p"), grid.dt, 1.001 * exact, 0.004 * exact);
        expect_within(polarization, found / exact - 1, 1e-5);
      }
    }
  }
}

/// ε uⁿ·uⁿ + μ gⁿ⁻½·gⁿ⁺½. The edges' flux is summed here from the nodes, since with a tensor it is not
/// stored.
class YeeEnergy {
 public:
  YeeEnergy(const std::shared_ptr<const Model>& model, const Device& device)
      : model_(*model), backend_(device.open(model)) {
    backend_->load({noise_for(model_)});
  }

  /// With g = K d and d' = d + ∇u, the form is u·u / c + g·d', where K d = g is solved by iteration.
  double after(int steps) {
    for (; steps > 0; steps -= 1000) backend_->advance(std::min(steps, 1000), {}, {});
    const std::vector<float> now = backend_->values();
    const Index plane = model_.layout.plane;
    const Index up = model_.layout.extent[0];
    std::vector<double> flux(3 * plane);
    double energy = 0;
    for (int sweep = 0; sweep <= 60; ++sweep) {
      energy = 0;
      for (Index n = up + 1; n < plane - up - 1; ++n) {
        const auto coefficient = [&](int which, Index at) -> double {
          return model_.cells->coefficient(which, static_cast<int>(at % up), static_cast<int>(at / up));
        };
        const auto share = [&](int place) {
          return model_.grid.share({static_cast<int>(n / up), static_cast<int>(n % up), place});
        };
        energy += share(kNode) * now[n] * now[n] / coefficient(kNode, n);
        for (const int place : {kEdgeX, kEdgeY}) {
          const Index along = place == kEdgeX ? 1 : up;
          const Index across = up + 1 - along;
          const auto coupled = [&](Index node) {
            return coefficient(kCoupling, node) *
                   (flux[(3 - place) * plane + node] + flux[(3 - place) * plane + node - across]);
          };
          const double field = now[place * plane + n];
          flux[place * plane + n] = (field - coupled(n) - coupled(n + along)) / coefficient(place, n);
          energy += share(place) * field * (flux[place * plane + n] + now[n + along] - now[n]);
        }
      }
    }
    return energy;
  }

 private:
  const Model& model_;
  std::unique_ptr<Backend> backend_;
};

TEST_P(Boundaries, ALosslessBoxKeepsItsEnergy) {
  for (const char* polarization : kPolarizations) {
    const auto model = build_model(scene_of(R"(
      materials = { light.epsilon = 2.5, dense.epsilon = 12, extreme.epsilon = 1000 }
      domain = { size = [0.29, 0.272], cell = 0.01, polarization = "<>", boundary = "pec" }
      shapes = [{ type = "circle", center = [0.03, 0.02], radius = 0.07, material = "dense" },
                { type = "ellipse", center = [-0.08, 0.08], size = [0.09, 0.03], angle = 50, material = "extreme" },
                { type = "rectangle", center = [-0.06, -0.08], size = [0.3, 0.05], angle = 25, material = "light" }])",
                                            polarization));
    YeeEnergy energy(model, *device());
    const double start = energy.after(10);
    // A GPU walker that runs on a CPU would need minutes for a million steps.
    expect_within(polarization, energy.after(is_emulated() ? 20000 : 1000000) / start - 1, 1e-3);
  }
}

TEST_P(Boundaries, TheAbsorberIsLikeOpenSpace) {
  for (const char* polarization : kPolarizations) {
    for (const char* ground : {"vacuum", "soil"}) {
      const auto run = [&](double size) {
        return results_of(scene_of(R"(
          materials.soil = { epsilon = 6, conductivity = 0.002 }
          domain = { size = [<>, <>], cell = "2 mm", polarization = "<>" }
          run.steps = 520
          shapes = [{ type = "rectangle", center = [0, -5.01], size = [10, 10], material = "<>" }]
          sources = [{ type = "point", position = [0.004, 0.002], waveform = { type = "ricker", frequency = "2 GHz" } }]
          monitors = [{ name = "side", type = "probe", position = [0.056, 0] },
                      { name = "corner", type = "probe", position = [0.056, 0.056] },
                      { name = "buried", type = "probe", position = [-0.056, -0.056] }])",
                                   size, size, polarization, ground));
      };
      const Results small = run(0.12);
      const Results large = run(0.84);
      for (const char* probe : {"side", "corner", "buried"}) {
        SCOPED_TRACE(probe);
        expect_within(
            fmt::format("{}, {}", polarization, ground),
            largest_difference(trace(small, probe), trace(large, probe)) / largest(trace(large, probe)),
            1e-4);
      }
    }
  }
}

YEEWAVE_ON_EVERY_DEVICE(Boundaries);

}  // namespace
}  // namespace yeewave::test
