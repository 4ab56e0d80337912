// Power through a line or a box, and what a plane wave loses to the shapes in its box.
#include "core/analysis/crossing.hpp"
#include "core/analysis/reading.hpp"

namespace yeewave {
namespace {

double power_across(const Grid& grid, const Links& links, const Phasors& phasors) {
  return power(grid, links, measured(grid, links, phasors));
}

}  // namespace

std::vector<Dataset> flux_datasets(const Reading& reading) {
  Dataset watts = reading.blank("power", "W/m");
  Dataset fraction = reading.blank("fraction", "1");
  for (const Phasors& phasors : reading.phasors) {
    const std::size_t f = phasors.slot();
    watts.values[f] = power_across(reading.model.grid, reading.gauge.links, phasors);
    fraction.values[f] = watts.values[f] / reading.launched.power(phasors);
  }
  return {watts, fraction};
}

std::vector<Dataset> scattering_datasets(const Reading& reading) {
  const Grid& grid = reading.model.grid;
  const Gauge& gauge = reading.gauge;
  const Source& source = reading.model.scene.sources.front();
  Dataset scattering = reading.blank("scattering", "m");
  Dataset absorption = reading.blank("absorption", "m");
  Dataset extinction = reading.blank("extinction", "m");
  for (const Phasors& phasors : reading.phasors) {
    const std::size_t f = phasors.slot();
    const double intensity =
        source.amplitude * source.amplitude *
        length(plane_wave_flow(grid, gauge.medium, phasors.frequency(), direction(source.angle)));
    scattering.values[f] = power_across(grid, gauge.links, phasors) / intensity;
    absorption.values[f] = power_across(grid, gauge.inner_links, phasors) / intensity;
    extinction.values[f] = scattering.values[f] + absorption.values[f];
  }
  return {scattering, absorption, extinction};
}

}  // namespace yeewave
