// Curves and tables as values, ready to be shown.
#pragma once

#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/units.hpp"
#include "core/view/ticks.hpp"

namespace yeewave {

/// Of one kind in a chart.
inline constexpr std::size_t kMostCurves = 8;

struct ChartAxis {
  std::string quantity;
  /// "1" for a pure number.
  std::string units;
  /// From and to. If they are equal, the curves decide.
  Vec2 span;
};

struct Curve {
  std::string name;
  /// In SI units. A polar chart has (r cos θ, r sin θ).
  std::vector<Vec2> points;
  /// It comes from the measurement before this one.
  bool is_earlier = false;
};

struct Chart {
  enum class Form { lines, dots, polar, table, map };

  std::string title;
  /// A table is a curve for each column, and shows no `x`.
  ChartAxis x;
  ChartAxis y;
  std::vector<Curve> curves;
  Form form = Form::lines;
  /// A table's cells as text, row by row.
  std::vector<std::vector<std::string>> rows;
  /// A map stands its curves side by side, each at its place along this axis.
  ChartAxis across;
  std::vector<double> places;
};

ChartAxis axis_for(std::string quantity, Unit unit);
/// "2.4 GHz".
std::string value_text(const ChartAxis& axis, double value);
/// A point as its axes count it: in a polar chart, the angle and the radius.
Vec2 values_of(const Chart& chart, Vec2 point);

/// The part of the plane that shows all of the curves.
Box chart_bounds(const Chart& chart);
/// The unit for an axis that reaches this far. Angles and pure numbers take no prefix.
PrefixedUnit axis_unit(const ChartAxis& axis, double magnitude);
/// "f (GHz)".
std::string axis_label(const ChartAxis& axis, const PrefixedUnit& unit);
/// The values of the point that is nearest to a place, as it looks when the chart shows `view`.
std::string chart_readout(const Chart& chart, Vec2 place, const Box& view);
/// A row for each point, in SI units.
std::string chart_csv(const Chart& chart);

/// Gives each chart the curves of its namesake, marked as earlier.
void add_earlier_curves(std::vector<Chart>& charts, const std::vector<Chart>& earlier);

/// The permittivity's real part and its loss, between two frequencies.
Chart permittivity_chart(const Material& material, Vec2 band);
/// From nothing to well above the scene's sources; with none, up to waves a hundredth of the domain long.
Vec2 band_of_interest(const Scene& scene);

}  // namespace yeewave
