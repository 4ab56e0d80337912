#include "core/analysis/crossing.hpp"
#include "core/analysis/reading.hpp"

namespace yeewave {

std::vector<Dataset> orders_datasets(const Reading& reading) {
  const Gauge& gauge = reading.gauge;
  const Ground ground = reading.model.ground();
  const Grid& grid = ground.grid;
  const Segment& segment = gauge.segment;
  const int across = std::abs(segment.along().x) > 0.5 ? 0 : 1;
  const double period = grid.axes[across].cells * grid.axes[across].cell;

  int highest = 0;
  for (const std::size_t f : gauge.excited) {
    const double k = gauge.medium.wavenumber(grid, gauge.frequencies[f], segment.along()).real();
    highest =
        std::max(highest, std::min(static_cast<int>(k * period / kTwoPi), (grid.axes[across].cells - 1) / 2));
  }
  std::vector<double> orders;
  for (int order = -highest; order <= highest; ++order) orders.push_back(order);
  const Dataset axis = axis_of("order", "1", orders);
  Dataset angle = reading.blank("angle", "degree", {&axis});
  Dataset fraction = reading.blank("fraction", "1", {&axis});

  for (const Phasors& phasors : reading.phasors) {
    const double frequency = phasors.frequency();
    const Crossing field = measured(grid, gauge.links, phasors);
    const double launched = reading.launched.power(phasors);
    const auto admittance = [&](int place) {
      return gauge.medium.places[place].admittance(kTwoPi * frequency * grid.dt);
    };
    for (std::size_t m = 0; m < orders.size(); ++m) {
      const std::size_t n = phasors.slot() * orders.size() + m;
      const double sideways = kTwoPi * orders[m] / period;
      // The grid's dispersion relation gives 4 sin²(k h / 2) for the way ahead.
      const double bend = 2 - 2 * std::cos(sideways * grid.axes[across].cell);
      const double square =
          (-admittance(kEdgeY - across) * (admittance(kNode) + bend / admittance(kEdgeX + across))).real();
      fraction.values[n] = 0;
      if (!(square > 0 && square < 4)) continue;
      const double ahead = 2 * std::asin(std::sqrt(square) / 2) / grid.axes[1 - across].cell;
      const auto wave = [&](double way) {
        const Vec2 k = way * (sideways * segment.along() + ahead * segment.facing());
        return known(ground, gauge.links, frequency,
                     [&](Vec2 point) { return std::polar(1.0, -dot(k, point - segment.from)); });
      };
      const Crossing going = wave(1);
      fraction.values[n] = std::norm(amplitude_in(gauge.links, field, going, wave(-1))) *
                           power(grid, gauge.links, going) / launched;
      const double sine = sideways * kLightSpeed / (kTwoPi * frequency * gauge.medium.index(grid, frequency));
      angle.values[n] = std::asin(std::clamp(sine, -1.0, 1.0)) * 180 / kPi;
    }
  }
  return {axis, angle, fraction};
}

}  // namespace yeewave
