// From shapes to cells.
#include <numeric>

#include "core/model/material_map.hpp"
#include "tests/support/on_device.hpp"

namespace yeewave::test {
namespace {

/// The area in m² that shapes of ε = 2 cover in a periodic unit square.
double area_of(const std::string& shapes) {
  const auto model = build_model(scene_of(R"(
    materials.m.epsilon = 2
    domain = { size = [1, 1], cell = 0.013, boundary = "periodic" }
    shapes = [<>])",
                                          shapes));
  const MaterialMap map = map_materials(*model);
  const Index cells = model->grid.axes[0].cells;
  double sum = 0;
  for (Index n = 0; n < cells * cells; ++n) sum += map.epsilon[n / cells * (cells + 1) + n % cells] - 1;
  return sum / static_cast<double>(cells * cells);
}

TEST(Geometry, CellsHoldEachShapesArea) {
  const std::vector<std::pair<std::string, double>> cases{
      {R"(type = "circle", center = [0.01, 0.1], radius = 0.2)", kPi * 0.04},
      {R"(type = "circle", center = [0.45, -3.48], radius = 0.2)", kPi * 0.04},  // wraps both ways
      {R"(type = "circle", center = [0, 0], radius = 0.002)", kPi * 4e-6},
      {R"(type = "ring", center = [0, 0], inner_radius = 0.2, outer_radius = 0.3)", kPi * 0.05},
      {R"(type = "ellipse", center = [0, 0], size = [0.6, 0.2], angle = 33)", kPi * 0.03},
      {R"(type = "rectangle", center = [0, 0], size = [0.6, 1e-3], angle = 71)", 6e-4},
      {R"(type = "rectangle", center = [0.3, 0], size = [5, 0.2])", 0.2},
      {R"(type = "rectangle", center = [0.3, 0], size = [1, 0.2])", 0.2},
      {R"(type = "polygon", points = [[0, 0], [0.4, 0.4], [0.4, 0], [0, 0.4]])", 0.08},  // crosses itself
      {R"(type = "path", points = [[-0.3, 0], [0.2, 0], [0.2, 0.4]], width = 0.05)", 0.045},
      {R"(type = "path", points = [[-0.3, 0], [0.2, 0], [0.2, 0.4]], width = 0.05, bend_radius = 0.2)",
       0.05 * (0.5 + 0.1 * kPi)},
      {R"(type = "circle", center = [-0.4, -0.4], radius = 0.05, repeat = { count = [3, 4], step = [[0.2, 0], [0.07, 0.2]] })",
       kPi * 0.03}};
  for (const auto& [shape, area] : cases) {
    EXPECT_NEAR(area_of("{ material = \"m\", " + shape + " }") / area, 1, 2e-4) << shape;
  }
}

TEST(Geometry, LaterShapesCoverEarlierOnesAndAbuttingOnesLeaveNoGap) {
  EXPECT_NEAR(
      area_of(R"({ type = "rectangle", center = [0, 0], size = [0.5, 0.5], angle = 45, material = "m" },
                         { type = "rectangle", center = [0.25, 0], size = [0.5, 0.9], material = "vacuum" })"),
      0.125, 1e-6);
  EXPECT_NEAR(area_of(R"({ type = "rectangle", center = [0.003, 0], size = [0.1, 2], )"
                      R"(material = "m", repeat = { count = 10, step = [0.1, 0] } })"),
              1, 1e-6);
}

TEST(Geometry, ASnapshotHasYRising) {
  Simulation simulation(scene_of(R"(
    materials.m.epsilon = 4
    domain = { size = [4, 2], origin = [0, 0], cell = 0.1 }
    shapes = [{ type = "polygon", points = [[0, 0], [3, 0], [3, 0.5], [0.5, 0.5], [0.5, 2], [0, 2]], material = "m" }]
    sources = [{ type = "point", position = [3, 1.5], waveform = { type = "ricker", frequency = 1e8 } }])"),
                        find_device("cpu"));
  simulation.advance(3);
  const Snapshot snapshot = simulation.snapshot();
  const auto at = [](int i, int j) { return j * 41 + i; };
  EXPECT_EQ(snapshot.epsilon[at(20, 2)], 4);
  EXPECT_EQ(snapshot.epsilon[at(20, 18)], 1);
  EXPECT_FLOAT_EQ(snapshot.epsilon[at(20, 5)], 2.5);
  EXPECT_NE(snapshot.fields[0][at(30, 15)], 0);
  EXPECT_EQ(snapshot.fields[0][at(30, 5)], 0);
}

TEST(Geometry, SeventyThousandMaterialsRun) {
  Scene scene = scene_of(R"(
    domain = { size = [280, 250], origin = [0, 0], cell = 1 }
    sources = [{ type = "point", position = [9, 9], waveform = { type = "ricker", frequency = 5e6 } }])");
  for (int n = 0; n < 70000; ++n) {
    const int row = n / 280;
    scene.materials.push_back({.name = fmt::format("m{}", n), .epsilon = 1 + n * 1e-5});
    scene.shapes.push_back({.type = ShapeType::rectangle,
                            .material = scene.materials.back().name,
                            .center = {n % 280 * 1.0, row * 1.0},
                            .size = {1, 1}});
  }
  Simulation simulation(scene, find_device("cpu"));
  simulation.advance(100);
  EXPECT_GT(simulation.norms().peak, 0);
  EXPECT_FLOAT_EQ(simulation.snapshot().epsilon[249 * 281 + 279], 1.69999F);
}

}  // namespace
}  // namespace yeewave::test
