#include "core/analysis/reading.hpp"

namespace yeewave {

std::vector<Dataset> field_datasets(const Reading& reading) {
  const Grid& grid = reading.model.grid;
  const std::vector<double>& xs = reading.gauge.points[0];
  const std::vector<double>& ys = reading.gauge.points[1];
  const std::vector<Phasors>& all = reading.phasors;
  std::vector<Dataset> datasets{axis_of("x", "m", xs), axis_of("y", "m", ys)};
  for (const Component component : kComponents) {
    Dataset data =
        reading.blank(component_name(grid.polarization, component),
                      component_units(grid.polarization, component), {&datasets[1], &datasets[0]}, true);
    const int place = place_of(component);
    const std::size_t points = all.empty() ? 0 : xs.size() * ys.size();
#pragma omp parallel default(shared) if (points > 1 << 16)
    {
      std::vector<Complex> sums;
#pragma omp for
      for (std::size_t n = 0; n < points; ++n) {
        sums.assign(all.size(), 0);
        for (const Weighted& w : stencil_at(grid, place, {xs[n % xs.size()], ys[n / xs.size()]})) {
          const std::size_t index = all.front().index_of(w.site);
          for (std::size_t f = 0; f < all.size(); ++f) sums[f] += w.weight * all[f].at(index);
        }
        for (std::size_t f = 0; f < all.size(); ++f)
          data.set(all[f].slot() * points + n, grid.field_scale(place) * sums[f]);
      }
    }
    datasets.push_back(std::move(data));
  }
  return datasets;
}

}  // namespace yeewave
