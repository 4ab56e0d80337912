// The forms of a chart that are not curves.
#pragma once

#include "core/view/chart_map.hpp"
#include "core/view/colours.hpp"

class QColor;
class QCPAxis;
class QCustomPlot;

namespace yeewave::gui {

/// Adds the map to a plot whose axes count in `unit`, with a colour bar for `meaning` in the plot's third
/// column. Returns the bar's axis.
QCPAxis* add_map(QCustomPlot& plot, const ChartMap& map, const ChartAxis& meaning, Vec2 unit, Theme theme);
void remove_colour_bar(QCustomPlot& plot);

/// The nth bar of a chart, named for its curve on the x axis, which has a text ticker. An earlier curve's
/// bar is wider, and has no name.
void add_bar(QCustomPlot& plot, const Curve& curve, int n, const ChartAxis& meaning, double unit,
             const QColor& colour);

}  // namespace yeewave::gui
