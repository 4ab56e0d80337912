#include "app/gui/panels/chart_forms.hpp"

#include <qcustomplot.h>

#include "app/gui/text.hpp"

namespace yeewave::gui {
namespace {

constexpr int kBarColumn = 2;
constexpr int kColourStops = 64;

/// The part of the field's colour map that the scale covers, so that zero looks the same in both.
QCPColorGradient gradient_for(Vec2 scale, Theme theme) {
  QCPColorGradient gradient;
  const double limit = std::max(-scale.x, scale.y);
  for (int n = 0; n <= kColourStops; ++n) {
    const double share = 1.0 * n / kColourStops;
    gradient.setColorStopAt(share, colour_of(colour_map(theme), std::lerp(scale.x, scale.y, share) / limit));
  }
  gradient.setNanHandling(QCPColorGradient::nhTransparent);
  return gradient;
}

}  // namespace

QCPAxis* add_map(QCustomPlot& plot, const ChartMap& map, const ChartAxis& meaning, Vec2 unit, Theme theme) {
  const PrefixedUnit value_unit = axis_unit(meaning, std::max(-map.scale.x, map.scale.y));
  auto* picture = new QCPColorMap(plot.xAxis, plot.yAxis);
  picture->removeFromLegend();
  picture->setInterpolate(false);
  // A lone column has no width of its own, so it is drawn twice.
  const int columns = std::max(map.columns, 2);
  const Box box = map.columns > 1 ? map.centres : map.centres.grown({0.25, 0});
  picture->data()->setSize(columns, map.rows);
  picture->data()->setRange({box.low.x / unit.x, box.high.x / unit.x},
                            {box.low.y / unit.y, box.high.y / unit.y});
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < columns; ++column)
      picture->data()->setCell(column, row,
                               map.values[row * map.columns + column % map.columns] / value_unit.size);
  }

  auto* bar = new QCPColorScale(&plot);
  plot.plotLayout()->addElement(0, kBarColumn, bar);
  auto* margins = new QCPMarginGroup(&plot);
  margins->setParent(bar);
  for (QCPLayoutElement* each : std::initializer_list<QCPLayoutElement*>{plot.axisRect(), bar})
    each->setMarginGroup(QCP::msBottom, margins);
  bar->setAutoMargins(QCP::msBottom | QCP::msRight);
  bar->setMargins({0, plot.axisRect()->margins().top(), 0, 0});
  bar->setBarWidth(12);
  bar->axis()->setPadding(10);
  bar->setRangeDrag(false);
  bar->setRangeZoom(false);
  bar->setLabel(qt(axis_label(meaning, value_unit)));
  picture->setColorScale(bar);
  picture->setGradient(gradient_for(map.scale, theme));
  picture->setDataRange({map.scale.x / value_unit.size, map.scale.y / value_unit.size});
  return bar->axis();
}

void remove_colour_bar(QCustomPlot& plot) {
  QCPLayoutGrid* grid = plot.plotLayout();
  if (!grid->hasElement(0, kBarColumn)) return;
  grid->remove(grid->element(0, kBarColumn));
  grid->simplify();
}

void add_bar(QCustomPlot& plot, const Curve& curve, int n, const ChartAxis& meaning, double unit,
             const QColor& colour) {
  const double value = curve.points.front().y;
  auto* bar = new QCPBars(plot.xAxis, plot.yAxis);
  bar->setWidthType(QCPBars::wtAbsolute);
  bar->setWidth(curve.is_earlier ? 56 : 40);
  bar->setPen(Qt::NoPen);
  bar->setBrush(colour);
  if (std::isfinite(value)) bar->addData(n, value / unit);
  if (curve.is_earlier) return;
  plot.xAxis->ticker().staticCast<QCPAxisTickerText>()->addTick(
      n, qt(curve.name + ": " + value_text(meaning, value)));
}

}  // namespace yeewave::gui
