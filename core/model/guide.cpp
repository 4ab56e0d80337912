#include "core/model/guide.hpp"

#include <algorithm>

#include "core/model/links.hpp"
#include "core/model/tridiagonal.hpp"

namespace yeewave {
namespace {

constexpr double kSlantedRefinement = 2;
/// Of 4 sin²(β h / 2). Above it a wavelength spans under four cells, and the mode is the grid's artefact.
constexpr double kLargestEigenvalue = 2;
/// The eigenvalue of a row in `pec`, which is coupled to no other.
constexpr double kIdle = -2 * kLargestEigenvalue;
/// Below this index a mode's power is scaled down with it.
constexpr double kLeastIndex = 0.1;

/// i over the admittance: positive in a dielectric, and zero in `pec`.
Complex compliance(const Response& response, double turn) {
  return response.coefficient == 0 ? 0.0 : Complex{0, 1} / response.admittance(turn);
}

bool runs_along_an_axis(const Grid& grid, const Segment& segment) {
  const Vec2 way = grid.index_of(segment.to) - grid.index_of(segment.from);
  return std::min(std::abs(way.x), std::abs(way.y)) < kSnap;
}

}  // namespace

Guide::Guide(const Ground& ground, const Segment& segment) : segment_(segment), dt_(ground.grid.dt) {
  runs_along_an_axis(ground.grid, segment) ? read(ground, segment) : read_slanted(ground);
}

void Guide::read(const Ground& ground, const Segment& segment) {
  const Grid& grid = ground.grid;
  const int across = std::abs(segment.along().x) > 0.5 ? 0 : 1;
  const int along = 1 - across;
  const Axis& axis = grid.axes[across];
  const double from = axis.index_of(segment.from[across]);
  const double to = axis.index_of(segment.to[across]);
  const int way = to > from ? 1 : -1;
  const int first = way * static_cast<int>(std::ceil(way * from - kSnap));
  int count = static_cast<int>(std::floor(way * (to - first) + kSnap)) + 1;
  if (axis.periodic()) count = std::min(count, axis.cells);
  const auto site = [&](int place, int line) {
    const int cut = ground.site_near(place == kEdgeX + along ? place : kNode, segment.from).line(along);
    return across == 0 ? grid.site(place, line, cut) : grid.site(place, cut, line);
  };
  const auto is_past_wall = [&](int edge) {
    const End end = axis.ends[edge < axis.first() ? 0 : 1];
    return axis.edge_share(edge) == 0 && (end == End::zero || end == End::mirror);
  };
  const auto edge_after = [&](int line) {
    const int edge = std::min(line, line + way);
    return is_past_wall(edge) ? Response{} : ground.response(site(kEdgeX + across, edge));
  };
  for (int n = 0; n < count; ++n) {
    const int line = first + way * n;
    Row& row = rows_.emplace_back(Row{ground.response(site(kNode, line)),
                                      ground.response(site(kEdgeX + along, line)), edge_after(line)});
    if (row.node.coefficient != 0 && row.along.coefficient != 0)
      row.share = axis.node_share(axis.wrapped(line));
  }
  before_ = edge_after(first - way);
  if (count > 0) {
    is_open_ = {rows_.front().share > 0 && before_.coefficient != 0,
                rows_.back().share > 0 && rows_.back().across.coefficient != 0};
  }
  first_ = way * (first - from) * axis.cell;
  pitch_ = axis.cell;
  step_ = grid.axes[along].cell;
  power_scale_ = power_scale(grid);
}

void Guide::read_slanted(const Ground& ground) {
  const Grid& grid = ground.grid;
  const Vec2 ahead = segment_.facing();
  const double size = segment_.size();
  const double finest = std::min(grid.axes[0].cell, grid.axes[1].cell) / kSlantedRefinement;
  const int cells = static_cast<int>(std::ceil(size / finest));
  const double pitch = size / cells;
  // This step gives a wave the dispersion that the main grid has in its direction.
  const double step =
      std::hypot(grid.axes[0].cell * ahead.x * ahead.x, grid.axes[1].cell * ahead.y * ahead.y);
  const std::array walls{End::mirror, End::mirror};
  const Grid strip{
      {Axis{4, step, -2 * step, walls}, Axis{cells + 2, pitch, -pitch, walls}}, grid.dt, grid.polarization};

  Artwork artwork = draw(ground.scene, ground.media, grid);
  for (Layer& layer : artwork.layers) {
    Outline turned = *layer.outline;
    layer.bounds = {};
    for (Contour& contour : turned) {
      for (Vec2& point : contour) {
        const Vec2 offset = grid.position_of(point) - segment_.from;
        point = strip.index_of({dot(offset, ahead), dot(offset, segment_.along())});
        layer.bounds.include(point);
      }
    }
    layer.outline = std::make_shared<const Outline>(std::move(turned));
  }
  const Cells own = make_cells(artwork, ground.media, strip, make_lines(strip, 0), true);
  read({strip, own, ground.scene, ground.media}, {{0, 0}, {0, size}});
}

std::vector<Mode> Guide::modes(double frequency, std::size_t count) const {
  // Δ(a Δu) + c u = λ b u, with λ = 4 sin²(β h / 2), made symmetric by the root of b.
  const double turn = kTwoPi * frequency * dt_;
  const std::size_t size = rows_.size();
  std::vector<Complex> weights(size);
  Tridiagonal matrix{std::vector<Complex>(size, kIdle), std::vector<Complex>(size)};
  double cladding = 0;
  for (std::size_t n = 0; n < size; ++n) {
    const Row& row = rows_[n];
    if (row.share == 0) continue;
    weights[n] = row.share * compliance(row.along, turn);
    const Complex below = compliance(n == 0 ? before_ : rows_[n - 1].across, turn);
    const Complex bulk = row.share / compliance(row.node, turn) / weights[n];
    matrix.diagonal[n] = bulk - (below + compliance(row.across, turn)) / weights[n];
    if (n > 0 && rows_[n - 1].share > 0)
      matrix.beside[n - 1] = below / (std::sqrt(weights[n - 1]) * std::sqrt(weights[n]));
    if ((n == 0 && is_open_[0]) || (n + 1 == size && is_open_[1])) cladding = std::max(cladding, bulk.real());
  }
  std::vector<Complex> values = matrix.eigenvalues();
  std::erase_if(values, [](Complex value) { return !(std::abs(value) < kLargestEigenvalue); });
  std::ranges::sort(values, [](Complex a, Complex b) { return a.real() > b.real(); });

  std::vector<Mode> result(count, Mode{.profile = std::vector<Complex>(size)});
  std::vector<std::vector<Complex>> vectors;
  for (std::size_t m = 0; m < std::min(count, values.size()); ++m) {
    Mode& mode = result[m];
    vectors.push_back(matrix.eigenvector(values[m], vectors));
    for (std::size_t n = 0; n < size; ++n) {
      if (rows_[n].share > 0) mode.profile[n] = vectors[m][n] / std::sqrt(weights[n]);
    }
    const Complex k = 2.0 * std::asin(std::sqrt(values[m]) / 2.0) / step_;
    mode.wavenumber = {std::abs(k.real()), -std::abs(k.imag())};
    mode.is_guided = values[m].real() > cladding;
    finish(mode, weights);
    const double slack = std::min(1.0, std::abs(k) * kLightSpeed / (kTwoPi * frequency * kLeastIndex));
    for (Complex& value : mode.profile) value *= std::sqrt(slack);
    mode.power *= slack;
  }
  return result;
}

void Guide::finish(Mode& mode, const std::vector<Complex>& weights) const {
  std::vector<Complex>& profile = mode.profile;
  const Complex half = mode.wavenumber * step_ / 2.0;
  Complex power = 0;
  double peak = 0;
  for (std::size_t n = 0; n < profile.size(); ++n) {
    power +=
        power_scale_ * std::norm(profile[n]) * std::cos(half) * std::conj(2.0 * std::sin(half) * weights[n]);
    peak = std::max(peak, std::abs(profile[n]));
  }
  mode.spill =
      std::max(is_open_[0] ? std::abs(profile.front()) : 0, is_open_[1] ? std::abs(profile.back()) : 0) /
      peak;
  auto lobe = std::ranges::find_if(profile, [&](Complex v) { return std::abs(v) >= peak / 3; });
  while (lobe + 1 < profile.end() && std::abs(lobe[1]) > std::abs(*lobe)) ++lobe;
  const double carried = mode.is_guided ? std::abs(power.real()) : std::abs(power);
  const Complex scale = std::abs(*lobe) / *lobe / std::sqrt(carried);
  for (Complex& value : profile) value *= scale;
  mode.power = 1;
}

Incident Guide::wave(const Mode& mode, double way) const {
  return [this, mode, way](Vec2 point) {
    const Vec2 offset = point - segment_.from;
    const double at = (dot(offset, segment_.along()) - first_) / pitch_;
    const auto below = static_cast<Index>(std::floor(at));
    const auto value = [&](Index n) {
      return n >= 0 && n < std::ssize(mode.profile) ? mode.profile[n] : 0.0;
    };
    return (value(below) + (at - static_cast<double>(below)) * (value(below + 1) - value(below))) *
           std::exp(Complex{0, -way} * mode.wavenumber * dot(offset, segment_.facing()));
  };
}

}  // namespace yeewave
