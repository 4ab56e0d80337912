#include "core/view/chart_map.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/view/colour_scale.hpp"

namespace yeewave {
namespace {

constexpr std::size_t kLeastRows = 256;
constexpr std::size_t kMostRows = 1024;
constexpr float kNothing = std::numeric_limits<float>::quiet_NaN();

bool is_even(const std::vector<double>& places) {
  const double step = (places.back() - places.front()) / static_cast<double>(places.size() - 1);
  for (std::size_t n = 1; n < places.size(); ++n) {
    if (!(std::abs(places[n] - places[n - 1] - step) < 1e-3 * std::abs(step))) return false;
  }
  return places.size() > 1;
}

/// Between its two neighbours; where several points share a row, the one furthest from zero.
float value_at(const std::vector<Vec2>& points, double x, double half_row) {
  const auto first = std::ranges::lower_bound(points, x - half_row, {}, &Vec2::x);
  const auto last = std::ranges::upper_bound(points, x + half_row, {}, &Vec2::x);
  if (first != last)
    return static_cast<float>(
        std::ranges::max_element(first, last, {}, [](Vec2 p) { return std::abs(p.y); })->y);
  if (first == points.begin() || first == points.end()) return kNothing;
  const Vec2 before = first[-1];
  return static_cast<float>(std::lerp(before.y, first->y, (x - before.x) / (first->x - before.x)));
}

Vec2 scale_of(const std::vector<float>& values) {
  double low = 0;
  double high = 0;
  for (const float value : values) {
    low = std::fmin(low, value);
    high = std::fmax(high, value);
  }
  // A power that dips a little below zero is still of one sign.
  const double size = std::max(-low, high);
  const double limit = colour_limit(0.99 * size);
  return {-low > 0.05 * size ? -limit : 0, high >= 0.05 * size ? limit : 0};
}

Vec2 cell_of(const ChartMap& map) {
  const Vec2 size = map.centres.size();
  return {map.columns > 1 ? size.x / (map.columns - 1) : 1, size.y / (map.rows - 1)};
}

}  // namespace

Box ChartMap::extent() const { return centres.grown(0.5 * cell_of(*this)); }

std::string ChartMap::readout(const Chart& chart, Vec2 place) const {
  const Vec2 cell = cell_of(*this);
  const double column = std::round((place.x - centres.low.x) / cell.x);
  const double row = std::round((place.y - centres.low.y) / cell.y);
  if (!(column >= 0 && column < columns && row >= 0 && row < rows)) return {};
  const float value = values[static_cast<std::size_t>(row * columns + column)];
  if (std::isnan(value)) return {};
  const bool falls = across.quantity == chart.across.quantity && chart.places.front() > chart.places.back();
  const Curve& curve = chart.curves[static_cast<std::size_t>(falls ? columns - 1 - column : column)];
  return fmt::format("{}: {} at {}", curve.name, value_text(chart.y, value),
                     value_text(chart.x, centres.low.y + row * cell.y));
}

ChartMap map_of(const Chart& chart) {
  const bool has_places = is_even(chart.places);
  ChartMap map{.across = has_places ? chart.across : ChartAxis{"case", "1"},
               .columns = static_cast<int>(chart.curves.size())};
  const Box bounds = chart_bounds(chart);
  map.centres.include({has_places ? chart.places.front() : 0, bounds.low.x});
  map.centres.include({has_places ? chart.places.back() : map.columns - 1, bounds.high.x});
  std::size_t rows = kLeastRows;
  for (const Curve& curve : chart.curves) rows = std::clamp(curve.points.size(), rows, kMostRows);
  map.rows = static_cast<int>(rows);
  map.values.resize(rows * chart.curves.size());
  const bool falls = has_places && chart.places.front() > chart.places.back();
  const double step = cell_of(map).y;
  for (int column = 0; column < map.columns; ++column) {
    const Curve& curve = chart.curves[falls ? map.columns - 1 - column : column];
    for (int row = 0; row < map.rows; ++row)
      map.values[row * map.columns + column] = value_at(curve.points, bounds.low.x + row * step, step / 2);
  }
  map.scale = scale_of(map.values);
  return map;
}

bool suits_bars(const Chart& chart) {
  if (chart.form != Chart::Form::lines || chart.curves.empty() || chart.x.span != Vec2{}) return false;
  return std::ranges::all_of(chart.curves, [&](const Curve& curve) {
    return curve.points.size() == 1 && curve.points[0].x == chart.curves[0].points[0].x;
  });
}

Chart some_curves(Chart chart) {
  std::vector<Curve> all = std::move(chart.curves);
  const std::size_t count = std::min(all.size(), kMostCurves);
  chart.curves = {};
  for (std::size_t n = 0; n < count; ++n)
    chart.curves.push_back(std::move(all[n == 0 ? 0 : n * (all.size() - 1) / (count - 1)]));
  chart.form = Chart::Form::lines;
  return chart;
}

}  // namespace yeewave
