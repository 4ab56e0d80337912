#include "core/view/monitor_charts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/scene/units.hpp"

namespace yeewave {
namespace {

const ChartAxis kFrequencyAxis{"f", "Hz"};

/// A dataset against frequency; `column` picks along its second axis.
Curve spectrum(const MonitorResult& monitor, std::string_view dataset, std::string name,
               std::size_t column = 0) {
  const Dataset& data = monitor[dataset];
  const std::vector<double>& frequencies = monitor["frequency"].values;
  const std::size_t columns = data.shape.size() > 1 ? data.shape[1] : 1;
  Curve curve{std::move(name)};
  for (std::size_t n = 0; n < frequencies.size(); ++n)
    curve.points.push_back({frequencies[n], data.values[n * columns + column]});
  std::ranges::sort(curve.points, {}, &Vec2::x);
  return curve;
}

/// A curve for each frequency, or for some of them evenly spread. `point(frequency, n)` gives its points.
template <class Point>
std::vector<Curve> by_frequency(const MonitorResult& monitor, std::size_t count, Point point) {
  const std::vector<double>& frequencies = monitor["frequency"].values;
  std::vector<Curve> curves;
  for (std::size_t f = 0; f < frequencies.size(); f += (frequencies.size() - 1) / kMostCurves + 1) {
    Curve& curve = curves.emplace_back(Curve{format_quantity(frequencies[f], Unit::hertz)});
    for (std::size_t n = 0; n < count; ++n) curve.points.push_back(point(f, n));
  }
  return curves;
}

/// The out-of-plane field's squared size along the middle of the monitor's longer side.
Chart intensity_chart(const MonitorResult& monitor) {
  const Dataset& field = out_of_plane(monitor);
  const std::size_t width = monitor["x"].values.size();
  const std::size_t height = monitor["y"].values.size();
  const Dataset& along = monitor[width >= height ? "x" : "y"];
  const auto point = [&](std::size_t f, std::size_t n) {
    const std::size_t node = width >= height ? height / 2 * width + n : n * width + width / 2;
    return Vec2{along.values[n], std::norm(field.complex_at(f * width * height + node))};
  };
  return {monitor.name,
          {along.name, "m"},
          {fmt::format("|{}|² ({})²", field.name, field.units), "1"},
          by_frequency(monitor, along.values.size(), point)};
}

Chart far_field_chart(const MonitorResult& monitor) {
  const std::vector<double>& angles = monitor["angle"].values;
  const Dataset& intensity = monitor["intensity"];
  const auto point = [&](std::size_t f, std::size_t n) {
    return intensity.values[f * angles.size() + n] * direction(angles[n]);
  };
  return {monitor.name,
          {"angle", "degree"},
          {"intensity", intensity.units},
          by_frequency(monitor, angles.size(), point),
          Chart::Form::polar};
}

Chart resonance_table(const MonitorResult& monitor) {
  Chart chart{monitor.name, kFrequencyAxis, {"value", "1"}, {}, Chart::Form::table};
  for (const char* name : {"q", "amplitude", "error"}) chart.curves.push_back(spectrum(monitor, name, name));
  chart.rows = {{"Frequency", "Wavelength", "Q", "Amplitude", "Error"}};
  for (std::size_t n = 0; n < monitor["frequency"].values.size(); ++n) {
    const double frequency = monitor["frequency"].values[n];
    const double q = monitor["q"].values[n];
    chart.rows.push_back({format_quantity(frequency, Unit::hertz, 6),
                          format_quantity(kLightSpeed / frequency, Unit::metre, 6),
                          fmt::format("{:.{}f}", q, q < 1000 ? 1 : 0),
                          format_si(monitor["amplitude"].values[n], monitor["amplitude"].units, 3),
                          fmt::format("{:.1e}", monitor["error"].values[n])});
  }
  return chart;
}

Chart scattering_chart(const MonitorResult& monitor) {
  Chart chart{monitor.name, kFrequencyAxis, {"width", "m"}};
  for (const char* name : {"scattering", "absorption", "extinction"})
    chart.curves.push_back(spectrum(monitor, name, name));
  return chart;
}

Chart mode_chart(const MonitorResult& monitor) {
  Chart chart{monitor.name, kFrequencyAxis, {"fraction", "1"}};
  for (std::size_t n = 0; n < std::min(monitor["forward_fraction"].shape[1], kMostCurves / 2); ++n) {
    for (const std::string way : {"forward", "backward"})
      chart.curves.push_back(spectrum(monitor, way + "_fraction", fmt::format("{} {}", way, n + 1), n));
  }
  return chart;
}

Chart orders_chart(const MonitorResult& monitor) {
  Chart chart{monitor.name, kFrequencyAxis, {"fraction", "1"}};
  const std::vector<double>& orders = monitor["order"].values;
  for (std::size_t n = 0; n < orders.size(); ++n) {
    if (2 * std::abs(orders[n]) < kMostCurves)
      chart.curves.push_back(spectrum(monitor, "fraction", fmt::format("order {}", orders[n]), n));
  }
  return chart;
}

}  // namespace

const Dataset& out_of_plane(const MonitorResult& monitor) {
  return *std::ranges::find_if(monitor.datasets,
                               [](const Dataset& data) { return data.name == "Ez" || data.name == "Hz"; });
}

std::vector<Chart> monitor_charts(const Results& results) {
  std::vector<Chart> charts;
  Chart flux{"Flux", kFrequencyAxis, {"fraction", "1"}};
  for (const MonitorResult& monitor : results.monitors) {
    if (monitor.datasets.empty()) continue;
    switch (monitor.type) {
      case MonitorType::probe: break;
      case MonitorType::flux: flux.curves.push_back(spectrum(monitor, "fraction", monitor.name)); break;
      case MonitorType::field: charts.push_back(intensity_chart(monitor)); break;
      case MonitorType::scattering: charts.push_back(scattering_chart(monitor)); break;
      case MonitorType::resonances: charts.push_back(resonance_table(monitor)); break;
      case MonitorType::mode: charts.push_back(mode_chart(monitor)); break;
      case MonitorType::orders: charts.push_back(orders_chart(monitor)); break;
      case MonitorType::far_field: charts.push_back(far_field_chart(monitor)); break;
    }
  }
  if (!flux.curves.empty()) charts.insert(charts.begin(), std::move(flux));
  return charts;
}

}  // namespace yeewave
