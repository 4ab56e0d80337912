#include "core/model/grid.hpp"

#include <fmt/format.h>

#include "core/scene/constants.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr double kCourant = 0.99;  // of the stability limit
constexpr double kMostCells = 0x1p34;
constexpr double kMostCellsAlong = 0x1p24;

End end_of(Boundary boundary, Polarization polarization) {
  if (boundary == Boundary::pml) return End::absorbing;
  if (boundary == Boundary::periodic) return End::periodic;
  return (boundary == Boundary::pec) == (polarization == Polarization::ez) ? End::zero : End::mirror;
}

/// The vacuum constant of the in-plane field's medium.
double edge_constant(const Grid& grid) { return grid.electric_edges() ? kEpsilon0 : kMu0; }

/// The keep and gain of a node (`half` = 0) or of the edge after it (0.5).
std::array<double, 2> profile(const Grid& grid, const Axis& axis, int index, double half, double frequency) {
  if (axis.periodic()) return {0, 0};
  const double at = index + half;
  if (at < 1 || at > axis.nodes() - 1) return {0, -1};
  const int end = 2 * at < axis.first() + axis.last() ? 0 : 1;
  const double beyond = end == 0 ? axis.first() - at : at - axis.last();
  if (beyond == 0 && axis.ends[end] != End::absorbing) return {0, axis.ends[end] == End::zero ? -1.0 : 1.0};
  if (beyond <= 0) return {0, 0};
  // The absorber starts where the cells of the domain's last nodes end.
  return absorber_profile(beyond - 0.5, axis.absorber, kLightSpeed * grid.dt / axis.cell,
                          kTwoPi * frequency * grid.dt);
}

std::array<double, kLineValues> line_values(const Grid& grid, const Axis& axis, int index, double frequency) {
  const auto node = profile(grid, axis, index, 0, frequency);
  const auto edge = profile(grid, axis, index, 0.5, frequency);
  // Across a wall the edge's field is even where the node's is zero, and odd where the node's is mirrored.
  std::array<double, 2> from{0.5, 0.5};
  for (int end = 0; end < 2; ++end) {
    if (index != (end == 0 ? axis.first() : axis.last())) continue;
    if (axis.ends[end] == End::mirror) from = {0, 0};
    if (axis.ends[end] == End::zero) from = {1.0 * end, 1.0 - end};
  }
  return {node[0], node[1], edge[0], edge[1], axis.node_share(index), axis.edge_share(index),
          from[0], from[1]};
}

}  // namespace

double Axis::node_share(int index) const {
  if (periodic()) return index < cells ? 1 : 0;
  if (index != first() && index != last()) return index > first() && index < last() ? 1 : 0;
  const End end = ends[index == first() ? 0 : 1];
  return end == End::zero ? 0 : end == End::mirror ? 0.5 : 1;
}

Vec2 Grid::position_of(const Site& site) const {
  return position_of(
      Vec2{site.column + (site.place == kEdgeX ? 0.5 : 0), site.row + (site.place == kEdgeY ? 0.5 : 0)});
}

double Grid::share(const Site& site) const {
  return (site.place == kEdgeX ? axes[0].edge_share(site.column) : axes[0].node_share(site.column)) *
         (site.place == kEdgeY ? axes[1].edge_share(site.row) : axes[1].node_share(site.row));
}

double Grid::vacuum_coefficient(int place) const {
  const double ratio =
      (place == kNode ? kLightSpeed * dt : axes[0].cell) / axes[place == kEdgeY ? 1 : 0].cell;
  return ratio * ratio;
}

double Grid::field_scale(int place) const {
  if (place == kNode) return 1;
  const double scale = (electric_edges() ? -1 : 1) * dt / (edge_constant(*this) * axes[0].cell);
  return place == kEdgeX ? scale : -scale * axes[1].cell / axes[0].cell;
}

double Grid::current_scale(int place) const {
  const double constant = (place == kNode) == electric_edges() ? kMu0 : kEpsilon0;
  return -dt / (constant * field_scale(place) * vacuum_coefficient(place));
}

double Grid::energy_scale() const {
  return dt * dt * axes[1].cell / (2 * edge_constant(*this) * axes[0].cell);
}

Grid make_grid(const Domain& domain, double cell, double slowness) {
  const auto count = [&](int a) { return std::max(1.0, std::ceil(domain.size[a] / cell / (1 + 1e-6))); };
  const auto padded = [&](int a) { return count(a) + 2 * static_cast<double>(domain.pml_cells); };
  if (padded(0) * padded(1) > kMostCells || std::max(count(0), count(1)) > kMostCellsAlong) {
    throw InputError(located(
        domain.provenance, "cell",
        fmt::format(
            "a cell of {} makes a grid of {:.4g} × {:.4g} cells, and the limit is {:.3g} in all and {:.3g} "
            "along a side; check the units of `size` and of the sources' frequencies, or set a larger `cell`",
            format_quantity(cell, Unit::metre), count(0), count(1), kMostCells, kMostCellsAlong)));
  }
  Grid grid{.polarization = domain.polarization};
  for (int a = 0; a < 2; ++a) {
    grid.axes[a] = {.cells = static_cast<int>(count(a)),
                    .cell = domain.size[a] / count(a),
                    .low = domain.box().low[a],
                    .ends = {end_of(domain.boundary[a][0], domain.polarization),
                             end_of(domain.boundary[a][1], domain.polarization)},
                    .absorber = static_cast<int>(domain.pml_cells)};
  }
  grid.dt = kCourant * std::min(slowness, 1.0) /
            (kLightSpeed * std::hypot(1 / grid.axes[0].cell, 1 / grid.axes[1].cell));
  return grid;
}

std::array<double, 2> absorber_profile(double depth, int thickness, double courant, double turn) {
  // σ is cubic with a peak of 2.4 / (η cell), and averaged over the cell; α falls linearly to zero.
  const auto integral = [&](double d) {
    return std::pow(std::clamp(d / thickness, 0.0, 1.0), 4) * thickness / 4;
  };
  const double sigma = 2.4 * courant * (integral(depth + 0.5) - integral(depth - 0.5));
  const double alpha = 0.1 * turn * (1 - std::clamp(depth / thickness, 0.0, 1.0));
  if (sigma == 0) return {0, 0};
  return {std::exp(-sigma - alpha), sigma / (sigma + alpha) * std::expm1(-sigma - alpha)};
}

GridLines make_lines(const Grid& grid, double frequency) {
  const std::size_t count = grid.axes[0].extent() + grid.axes[1].extent();
  GridLines lines{std::vector<float>(kLineValues * count), std::vector<int>(count / kBlock, -1)};
  std::size_t at = 0;
  for (const Axis& axis : grid.axes) {
    int strip = 0;
    for (int index = 0; index < axis.extent(); ++index, ++at) {
      const auto values = line_values(grid, axis, index, frequency);
      for (int v = 0; v < kLineValues; ++v) lines.values[v * count + at] = static_cast<float>(values[v]);
      if ((values[kNodeGain] != 0 || values[kEdgeGain] != 0) && lines.strips[at / kBlock] < 0) {
        lines.strips[at / kBlock] = kBlock * strip++;
      }
    }
  }
  return lines;
}

Layout make_layout(const Grid& grid, const GridLines& lines, int pole_state_pages) {
  Layout layout{};
  auto strips = lines.strips.begin();
  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    layout.extent[a] = axis.extent();
    layout.period[a] = axis.periodic() ? axis.cells : axis.extent();
    const auto end = strips + axis.extent() / kBlock;
    layout.strip[a] =
        kBlock * static_cast<int>(std::count_if(strips, end, [](int strip) { return strip >= 0; }));
    strips = end;
  }
  layout.plane = Index{layout.extent[0]} * layout.extent[1];
  layout.psi[0] = 3 * layout.plane;
  layout.psi[1] = layout.psi[0] + Index{2} * layout.strip[0] * layout.extent[1];
  layout.poles = layout.psi[1] + Index{2} * layout.strip[1] * layout.extent[0];
  layout.size = layout.poles + Index{pole_state_pages} * kPage;
  layout.electric_edges = grid.electric_edges() ? 1 : 0;
  return layout;
}

}  // namespace yeewave
