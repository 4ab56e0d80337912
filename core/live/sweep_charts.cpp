#include "core/live/sweep_charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/view/monitor_charts.hpp"

namespace yeewave {
namespace {

/// More than a screen shows. The result file has them all.
constexpr std::size_t kMostPoints = 4096;

/// Of each stretch the point that is furthest from zero, so that no pulse or peak is lost.
std::vector<Vec2> thinned(std::span<const Vec2> points) {
  const std::size_t stride = points.size() / (kMostPoints + 1) + 1;
  std::vector<Vec2> kept;
  for (std::size_t n = 0; n < points.size(); n += stride) {
    kept.push_back(std::ranges::max(points.subspan(n, std::min(stride, points.size() - n)), {},
                                    [](Vec2 point) { return std::abs(point.y); }));
  }
  return kept;
}

Chart trace_chart(const MonitorResult& probe) {
  const Dataset& field = out_of_plane(probe);
  const std::vector<double>& times = probe["time"].values;
  Chart chart{probe.name, {"t", "s"}, {field.name, field.units}, {{probe.name}}};
  for (std::size_t n = 0; n < times.size(); ++n)
    chart.curves[0].points.push_back({times[n], field.values[n]});
  return chart;
}

}  // namespace

Chart& SweepCharts::family(const std::string& title, const Chart& like) {
  const auto known = std::ranges::find(families_, title, &Chart::title);
  if (known != families_.end()) return *known;
  Chart& chart = families_.emplace_back(Chart{title, like.x, like.y, {}, Chart::Form::map});
  const bool has_numbers = !key_.numbers.empty();
  chart.across = has_numbers ? axis_for(key_.key, key_.unit) : ChartAxis{"case", "1"};
  for (std::size_t n = 0; n < key_.texts.size(); ++n) {
    chart.curves.push_back({has_numbers ? format_quantity(key_.numbers[n], key_.unit, 5) : key_.texts[n]});
    chart.places.push_back(has_numbers ? key_.numbers[n] : static_cast<double>(n));
  }
  return chart;
}

void SweepCharts::add_curves(const Chart& chart, bool names_vary, std::size_t index) {
  for (std::size_t n = 0; n < chart.curves.size(); ++n) {
    const Curve& curve = chart.curves[n];
    const std::string name = names_vary ? fmt::format("frequency {}", n + 1) : curve.name;
    const bool is_alone = name == chart.title || (names_vary && chart.curves.size() == 1);
    std::vector<Vec2> points = curve.points;
    for (Vec2& point : points) point = values_of(chart, point);
    if (chart.form == Chart::Form::polar) {
      // The far field has no direction where it is zero.
      std::erase_if(points, [](Vec2 point) { return point.y == 0; });
      std::ranges::sort(points, {}, &Vec2::x);
    }
    family(is_alone ? chart.title : chart.title + ": " + name, chart).curves[index].points = thinned(points);
  }
}

void SweepCharts::add_resonances(const MonitorResult& monitor, std::size_t index) {
  for (const auto& [dataset, quantity] : {std::pair{"frequency", "f"}, {"q", "Q"}}) {
    Chart& chart = family(monitor.name + ": " + quantity, {.y = {quantity, monitor[dataset].units}});
    chart.form = Chart::Form::dots;
    for (const double value : monitor[dataset].values) chart.curves[index].points.push_back({0, value});
  }
}

void SweepCharts::add(const CaseResult& result) {
  for (const MonitorResult& monitor : result.results.monitors) {
    if (monitor.datasets.empty()) continue;
    if (monitor.type == MonitorType::probe) {
      add_curves(trace_chart(monitor), false, result.index);
    } else if (monitor.type == MonitorType::resonances) {
      add_resonances(monitor, result.index);
    } else {
      // These curves are named for frequencies, which may be what is swept.
      const bool names_vary = monitor.type == MonitorType::field || monitor.type == MonitorType::far_field;
      for (const Chart& chart : monitor_charts({{monitor}})) add_curves(chart, names_vary, result.index);
    }
  }
}

std::vector<std::string> SweepCharts::titles() const {
  std::vector<std::string> titles(families_.size());
  std::ranges::transform(families_, titles.begin(), &Chart::title);
  return titles;
}

Chart SweepCharts::chart(std::size_t index) const {
  const Chart& all = families_.at(index);
  const bool is_dots = all.form == Chart::Form::dots;
  if (!is_dots && std::ranges::any_of(all.curves, [](const Curve& each) { return each.points.size() > 1; }))
    return all;
  Chart chart{all.title, all.across, all.y, {{all.title}}, is_dots ? all.form : Chart::Form::lines};
  const auto [low, high] = std::ranges::minmax(all.places);
  chart.x.span = {low, high};
  std::vector<Vec2>& points = chart.curves[0].points;
  for (std::size_t n = 0; n < all.curves.size(); ++n) {
    for (const Vec2 point : all.curves[n].points) points.push_back({all.places[n], point.y});
  }
  std::ranges::stable_sort(points, {}, &Vec2::x);
  return chart;
}

}  // namespace yeewave
