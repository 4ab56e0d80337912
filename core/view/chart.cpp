#include "core/view/chart.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/scene/materials.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr int kPermittivityPoints = 200;

bool takes_prefix(const ChartAxis& axis) { return axis.units != "1" && axis.units != "degree"; }

std::string csv_text(const std::string& text) {
  // A spreadsheet would run a name that starts like a formula, quoted or not.
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

/// A swept key holds a name from the scene, though never at its start.
std::string csv_heading(const std::string& text) {
  return text.find_first_of(",\"\r\n") == std::string::npos ? text : csv_text(text);
}

}  // namespace

ChartAxis axis_for(std::string quantity, Unit unit) {
  constexpr std::array kSymbols{"1", "m", "s", "Hz", "S/m", "degree"};
  return {std::move(quantity), kSymbols.at(static_cast<std::size_t>(unit))};
}

std::string value_text(const ChartAxis& axis, double value) {
  if (takes_prefix(axis)) return format_si(value, axis.units, 5);
  return fmt::format("{:.5g}{}", value, axis.units == "degree" ? "°" : "");
}

Vec2 values_of(const Chart& chart, Vec2 point) {
  if (chart.form != Chart::Form::polar) return point;
  return {std::fmod(std::atan2(point.y, point.x) / radians(1) + 360, 360), length(point)};
}

Box chart_bounds(const Chart& chart) {
  Box box;
  for (const Curve& curve : chart.curves) {
    for (const Vec2 point : curve.points) {
      if (!std::isfinite(point.x + point.y)) continue;
      box.include(point);
      if (chart.form != Chart::Form::dots) box.include({point.x, 0});
      if (chart.form != Chart::Form::polar) continue;
      for (const double reach : {-length(point), length(point)}) box.include({reach, reach});
    }
  }
  if (box.empty()) box.include({});
  for (const int axis : {0, 1}) {
    const Vec2 span = axis == 0 ? chart.x.span : chart.y.span;
    if (span.x != span.y) std::tie(box.low[axis], box.high[axis]) = std::pair(span.x, span.y);
    double margin = axis == 1 ? 0.06 * box.size().y : 0;
    if (box.size()[axis] == 0) margin = box.low[axis] == 0 ? 1 : 0.1 * std::abs(box.low[axis]);
    box.low[axis] -= margin;
    box.high[axis] += margin;
  }
  return box;
}

PrefixedUnit axis_unit(const ChartAxis& axis, double magnitude) {
  return takes_prefix(axis) ? unit_for(magnitude, axis.units) : PrefixedUnit{axis.units};
}

std::string axis_label(const ChartAxis& axis, const PrefixedUnit& unit) {
  return unit.symbol == "1" ? axis.quantity : fmt::format("{} ({})", axis.quantity, unit.symbol);
}

std::string chart_readout(const Chart& chart, Vec2 place, const Box& view) {
  const Curve* nearest = nullptr;
  Vec2 values;
  double least = Box::kFar;
  for (const Curve& curve : chart.curves) {
    for (const Vec2 point : curve.points) {
      const double away = length({(point.x - place.x) / view.size().x, (point.y - place.y) / view.size().y});
      if (curve.is_earlier || !(away < least)) continue;
      least = away;
      nearest = &curve;
      values = values_of(chart, point);
    }
  }
  if (nearest == nullptr) return {};
  return fmt::format("{}: {} at {}", nearest->name, value_text(chart.y, values.y),
                     value_text(chart.x, values.x));
}

std::string chart_csv(const Chart& chart) {
  const auto heading = [](const ChartAxis& axis) { return csv_heading(axis_label(axis, {axis.units})); };
  const bool has_places = chart.form == Chart::Form::map && chart.across.quantity != "case";
  std::string text = fmt::format("{},{},{}\n", has_places ? heading(chart.across) : "curve", heading(chart.x),
                                 heading(chart.y));
  for (std::size_t n = 0; n < chart.curves.size(); ++n) {
    const Curve& curve = chart.curves[n];
    if (curve.is_earlier) continue;
    const std::string first = has_places ? fmt::format("{}", chart.places[n]) : csv_text(curve.name);
    for (const Vec2 point : curve.points) {
      const Vec2 values = values_of(chart, point);
      text += fmt::format("{},{},{}\n", first, values.x, values.y);
    }
  }
  return text;
}

void add_earlier_curves(std::vector<Chart>& charts, const std::vector<Chart>& earlier) {
  for (Chart& chart : charts) {
    const auto namesake = std::ranges::find(earlier, chart.title, &Chart::title);
    if (namesake == earlier.end() || chart.form == Chart::Form::table) continue;
    if (namesake->x.units != chart.x.units || namesake->y.units != chart.y.units) continue;
    for (const Curve& curve : namesake->curves) chart.curves.push_back({curve.name, curve.points, true});
  }
}

Chart permittivity_chart(const Material& material, Vec2 band) {
  Chart chart{"ε of " + material.name, {"f", "Hz"}, {"ε", "1"}, {{"real part"}, {"loss"}}};
  // A conductor's loss has no bound at low frequencies, and would flatten the rest.
  const double low = std::max(band.x, band.y / 10);
  for (int n = 0; n <= kPermittivityPoints; ++n) {
    const double frequency = std::lerp(low, band.y, 1.0 * n / kPermittivityPoints);
    const Complex epsilon = permittivity(material, frequency);
    chart.curves[0].points.push_back({frequency, epsilon.real()});
    chart.curves[1].points.push_back({frequency, -epsilon.imag()});
  }
  return chart;
}

Vec2 band_of_interest(const Scene& scene) {
  double top = 0;
  for (const Source& source : scene.sources) {
    const Waveform& wave = source.waveform;
    top = std::max(top, (wave.type == WaveformType::ricker ? 3 : 2) * hertz(wave.frequency));
  }
  return {0, top > 0 ? top : 100 * kLightSpeed / length(scene.domain.size)};
}

}  // namespace yeewave
