#include <fmt/format.h>

#include <numeric>

#include "core/analysis/crossing.hpp"
#include "core/analysis/reading.hpp"

namespace yeewave {

std::vector<Dataset> mode_datasets(const Reading& reading) {
  const Gauge& gauge = reading.gauge;
  const Ground ground = reading.model.ground();
  std::vector<double> numbers(reading.monitor().modes);
  std::ranges::iota(numbers, 1);
  const Dataset axis = axis_of("mode", "1", numbers);
  Dataset index = reading.blank("n_eff", "1", {&axis});
  std::array amplitudes{reading.blank("forward", "(W/m)^0.5", {&axis}, true),
                        reading.blank("backward", "(W/m)^0.5", {&axis}, true)};
  std::array fractions{reading.blank("forward_fraction", "1", {&axis}),
                       reading.blank("backward_fraction", "1", {&axis})};
  bool all_guided = true;
  for (const Phasors& phasors : reading.phasors) {
    const double frequency = phasors.frequency();
    const Crossing field = measured(ground.grid, gauge.links, phasors);
    const double launched = reading.launched.power(phasors);
    std::size_t n = phasors.slot() * numbers.size();
    for (const Mode& mode : gauge.guide->modes(frequency, numbers.size())) {
      all_guided = all_guided && mode.is_guided;
      if (!mode.is_guided) break;
      index.values[n] = mode.wavenumber.real() * kLightSpeed / (kTwoPi * frequency);
      const std::array waves{known(ground, gauge.links, frequency, gauge.guide->wave(mode, 1)),
                             known(ground, gauge.links, frequency, gauge.guide->wave(mode, -1))};
      for (int way = 0; way < 2; ++way) {
        const Complex amplitude =
            std::sqrt(mode.power) * amplitude_in(gauge.links, field, waves[way], waves[1 - way]);
        amplitudes[way].set(n, amplitude);
        fractions[way].values[n] = std::norm(amplitude) / launched;
      }
      ++n;
    }
  }
  if (!all_guided) {
    reading.warnings.push_back(
        fmt::format("{} has NaN where a mode is not guided; ask for fewer `modes`, or higher frequencies",
                    label(reading.monitor())));
  }
  return {axis, index, amplitudes[0], amplitudes[1], fractions[0], fractions[1]};
}

}  // namespace yeewave
