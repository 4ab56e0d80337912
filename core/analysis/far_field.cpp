// By reciprocity, the field's reaction with a plane wave that comes in from a direction is the line current
// that would radiate the same that way.
#include "core/analysis/crossing.hpp"
#include "core/analysis/reading.hpp"
#include "core/model/parallel.hpp"

namespace yeewave {
namespace {

double intensity_towards(const Grid& grid, const Gauge& gauge, const Crossing& field, double frequency,
                         Vec2 heading) {
  const double k = gauge.medium.wavenumber(grid, frequency, heading).real();
  // The wave is a product of one factor for its column and one for its row.
  std::array<std::vector<Complex>, 2> factors;
  std::array<Complex, 2> mean;
  std::array<Complex, 2> edge;
  double slope = 0;  // of the dispersion relation, which sets how much a current radiates
  for (int a = 0; a < 2; ++a) {
    const double h = heading[a] * grid.axes[a].cell;
    const Complex turn = std::polar(1.0, k * h);
    factors[a].assign(grid.axes[a].nodes(), 1);
    for (std::size_t n = 1; n < factors[a].size(); ++n) factors[a][n] = factors[a][n - 1] * turn;
    const Complex admittance = gauge.medium.places[kEdgeX + a].admittance(kTwoPi * frequency * grid.dt);
    mean[a] = (turn + 1.0) / 2.0;
    edge[a] = (turn - 1.0) / admittance;
    slope += 2 * h * std::sin(k * h) / std::abs(admittance);
  }
  Complex current = 0;
  for (std::size_t n = 0; n < field.size(); ++n) {
    const Link& link = gauge.links[n];
    current += link.weight * factors[0][link.column] * factors[1][link.row] *
               (field[n].node * edge[link.axis] - field[n].edge * mean[link.axis]);
  }
  return power_scale(grid) * std::norm(current) * grid.axes[0].cell * grid.axes[1].cell * k /
         (4 * kPi * slope);
}

}  // namespace

std::vector<Dataset> far_field_datasets(const Reading& reading) {
  const Grid& grid = reading.model.grid;
  std::vector<double> angles(reading.monitor().angles);
  for (std::size_t n = 0; n < angles.size(); ++n)
    angles[n] = 360.0 * static_cast<double>(n) / static_cast<double>(angles.size());
  const Dataset axis = axis_of("angle", "degree", angles);
  Dataset intensity = reading.blank("intensity", "W/m/rad", {&axis});
  for (const Phasors& phasors : reading.phasors) {
    const Crossing field = measured(grid, reading.gauge.links, phasors);
    for_each_in_parallel(std::ssize(angles), angles.size() * field.size() > 1 << 20, [&](Index n) {
      intensity.values[phasors.slot() * angles.size() + n] =
          intensity_towards(grid, reading.gauge, field, phasors.frequency(), direction(angles[n]));
    });
  }
  return {axis, intensity};
}

}  // namespace yeewave
