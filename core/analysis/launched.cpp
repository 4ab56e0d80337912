#include "core/analysis/launched.hpp"

#include "core/analysis/crossing.hpp"
#include "core/model/beam.hpp"
#include "core/model/currents.hpp"
#include "core/model/mode_source.hpp"
#include "core/model/plane_wave.hpp"

namespace yeewave {
namespace {

/// For an amplitude of 1.
double incident_power(const Source& source, const Ground& ground, double frequency) {
  const Grid& grid = ground.grid;
  if (source.type == SourceType::mode) {
    const Mode mode = ModeSource(source, ground).mode(frequency);
    return mode.is_guided ? mode.power : std::numeric_limits<double>::quiet_NaN();
  }
  if (source.type == SourceType::beam) {
    const Beam beam(source, ground);
    Links links;
    for (const Face& face : beam.faces()) links.push_back(link_of(grid, face));
    return power(grid, links, known(ground, links, frequency, beam.wave(frequency)));
  }
  const PlaneWave wave(source, ground);
  const Vec2 flow = plane_wave_flow(grid, wave.medium, frequency, wave.heading);
  // The total field fills the cells of its nodes. A sheet's run on through the absorber, which does not
  // count.
  const auto side = [&](int a) {
    return std::min(wave.nodes[a][1] - wave.nodes[a][0] + 1, grid.axes[a].cells) * grid.axes[a].cell;
  };
  return std::abs(flow.x) * side(1) + std::abs(flow.y) * side(0);
}

double delivered_power(const Source& source, const Ground& ground, const Phasors& phasors) {
  const Grid& grid = ground.grid;
  Complex sum = 0;
  for (const Current& current : currents_of(source, ground)) {
    sum += grid.current_scale(current.site.place) * current.strength *
           std::polar(1.0, current.phase - kTwoPi * phasors.frequency() * current.lag) *
           std::conj(phasors.at(current.site));
  }
  return (phasor_of(source, phasors.frequency()) * sum).real() * power_scale(grid) /
         (grid.axes[0].cell * grid.axes[1].cell);
}

}  // namespace

double Launched::incident(double frequency) const {
  double sum = 0;
  for (const Source& source : model_->scene.sources) {
    if (!is_current(source))
      sum += source.amplitude * source.amplitude * incident_power(source, model_->ground(), frequency);
  }
  return sum;
}

double Launched::power(const Phasors& phasors) {
  const double frequency = phasors.frequency();
  if (!incident_.contains(frequency)) incident_[frequency] = incident(frequency);
  double sum = incident_[frequency];
  for (const Source& source : model_->scene.sources) {
    if (is_current(source)) sum += delivered_power(source, model_->ground(), phasors);
  }
  return sum;
}

Vec2 plane_wave_flow(const Grid& grid, const Medium& medium, double frequency, Vec2 heading) {
  const Complex k = medium.wavenumber(grid, frequency, heading);
  Vec2 flow;
  for (int a = 0; a < 2; ++a) {
    const Complex half = k * heading[a] * grid.axes[a].cell / 2.0;
    const Complex edge =
        Complex{0, -2} * std::sin(half) / medium.places[kEdgeX + a].admittance(kTwoPi * frequency * grid.dt);
    flow[a] = -power_scale(grid) * (std::cos(half) * std::conj(edge)).real() / grid.axes[1 - a].cell;
  }
  return flow;
}

}  // namespace yeewave
