#include "core/model/footprint.hpp"

#include <algorithm>

#include "core/model/ending.hpp"

namespace yeewave {
namespace {

constexpr double kReal = sizeof(float);
constexpr double kMostCount = 1e18;

void add_grid(Footprint& bytes, double cells, double nodes, double values, double pole_values) {
  // Two states, and on a GPU the poles' scratch memory, which has room for the tiles' halos.
  bytes.device += cells + (2 * values + 3 * pole_values) * kReal;
  bytes.model += cells;
  bytes.snapshot = 2 * nodes * kSnapshotNodeBytes;
  bytes.state = values * kReal;
}

/// `points` are those of a `field` monitor.
void add_gauge(Footprint& bytes, const Monitor& monitor, double sites, double sums, double points) {
  const Frequencies& asked = monitor.frequencies;
  const auto frequencies = static_cast<double>(asked.count.value_or(std::ssize(asked.values)));
  const double results =
      monitor.type == MonitorType::far_field ? static_cast<double>(monitor.angles) : 6 * points;
  bytes.device += sites * sizeof(Index) + sums * kReal;
  bytes.model += sites * sizeof(Site);
  bytes.spectra += 2 * sums * kReal + 2 * results * frequencies * sizeof(double);
}

double points_of(const Monitor& monitor, const Domain& domain, double cell) {
  if (monitor.type != MonitorType::field) return 0;
  const Box box = overlap(Box::around(*monitor.center, *monitor.size), domain.box());
  return box.empty() ? 0 : std::max(box.size().x / cell, 1.0) * std::max(box.size().y / cell, 1.0);
}

}  // namespace

Footprint footprint_of(const Model& model) {
  const auto count = [](const auto& list) { return static_cast<double>(list.size()); };
  const Layout& layout = model.layout;
  Footprint bytes;
  add_grid(bytes, count(model.cells->pages) * kReal + count(model.cells->blocks) * sizeof(Block),
           (model.grid.axes[0].cells + 1.0) * (model.grid.axes[1].cells + 1.0),
           static_cast<double>(layout.size), static_cast<double>(layout.size - layout.poles));
  Index sites = 0;
  for (const Gauge& gauge : model.gauges) {
    add_gauge(bytes, model.scene.monitors[gauge.monitor], count(gauge.sites),
              static_cast<double>(gauge.sums()), count(gauge.points[0]) * count(gauge.points[1]));
    sites += std::ssize(gauge.sites);
  }
  bytes.device += static_cast<double>(sites * samples_per_batch(sites)) * kReal;
  bytes.traces = count(model.probes) * static_cast<double>(ending_of(model).expected) * kTraceSampleBytes;
  return bytes;
}

Forecast forecast(const Scene& scene) {
  return forecast(scene, scene.domain.cell
                             ? *scene.domain.cell
                             : automatic_cell(scene.domain, media_of(scene), working_frequencies(scene)));
}

Forecast forecast(const Scene& scene, double cell) {
  const Domain& domain = scene.domain;
  Vec2 cells;
  Vec2 absorbing;
  for (int a = 0; a < 2; ++a) {
    cells[a] = std::max(domain.size[a] / cell, 1.0);
    const auto& ends = domain.boundary[a];
    absorbing[a] = static_cast<double>(domain.pml_cells * std::ranges::count(ends, Boundary::pml));
  }
  const Vec2 extent{std::max<double>(cells.x + absorbing.x, kBlock),
                    std::max<double>(cells.y + absorbing.y, kBlock)};
  const double plane = extent.x * extent.y;
  Footprint bytes;
  add_grid(bytes, plane / double{kPage} * sizeof(Block), cells.x * cells.y,
           3 * plane + 2 * (absorbing.x * extent.y + absorbing.y * extent.x), 0);

  const Run& run = scene.run;
  const double crossing = length(cells);
  double steps = run.duration ? *run.duration * kLightSpeed *
                                    std::hypot(cells.x / domain.size.x, cells.y / domain.size.y)
                              : crossing;
  if (run.until_decay) steps = std::min(steps, crossing);
  if (run.steps) steps = static_cast<double>(*run.steps);
  for (const Monitor& monitor : scene.monitors) {
    const double points = points_of(monitor, domain, cell);
    // Only the frequencies that the sources excite are summed, which may be none.
    has_spectrum(monitor) ? add_gauge(bytes, monitor, 3 * points, 0, points)
                          : void(bytes.traces += steps * kTraceSampleBytes);
  }
  const auto whole = [](double value) { return static_cast<Index>(std::min(value, kMostCount)); };
  return {{.cells = {whole(cells.x), whole(cells.y)},
           .cell = {cell, cell},
           .steps = whole(steps),
           .device_bytes = whole(bytes.device)},
          bytes};
}

}  // namespace yeewave
