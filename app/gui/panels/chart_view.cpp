#include "app/gui/panels/chart_view.hpp"

#include <qcustomplot.h>

#include <QPdfWriter>

#include <algorithm>

#include "app/gui/look/theme.hpp"
#include "app/gui/panels/chart_forms.hpp"
#include "app/gui/text.hpp"
#include "core/io/replace_file.hpp"

namespace yeewave::gui {
namespace {

/// The first is the accent. Turning by the golden angle keeps any number of hues apart.
QColor curve_colour(const Inks& ink, int n) {
  const QColor accent(ink.accent);
  return QColor::fromHsv(
      (accent.hue() + 222 * n) % 360,
      std::min(accent.saturation(), ink.page == inks(Theme::dark).page && n > 0 ? 140 : 255),
      std::max(accent.value(), n > 0 ? 180 : 0));
}

void dress(QCustomPlot& plot, const Inks& ink, const QFont& font, const QList<QCPAxis*>& axes) {
  plot.setBackground(QColor(ink.page));
  plot.legend->setTextColor(ink.text);
  plot.legend->setFont(font);
  for (QCPAxis* axis : axes) {
    axis->setBasePen(QColor(ink.rule));
    axis->setTickPen(QColor(ink.rule));
    axis->setSubTicks(false);
    axis->setTickLabelColor(ink.faint_text);
    axis->setTickLabelFont(font);
    axis->setLabelColor(ink.text);
    axis->setLabelFont(font);
    axis->setLabelPadding(2);
    axis->grid()->setPen(QColor::fromRgba(with_alpha(ink.rule, 0.3)));
    axis->grid()->setZeroLinePen(QColor::fromRgba(with_alpha(ink.rule, 0.6)));
  }
}

/// A polar chart's radius is as large below its centre as above.
class RadiusTicker : public QCPAxisTicker {
  QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
    return QCPAxisTicker::getTickLabel(std::abs(tick), locale, format, precision);
  }
};

void choose_tickers(QCustomPlot& plot, const Chart& chart) {
  using Ticker = QSharedPointer<QCPAxisTicker>;
  plot.xAxis->setTicker(Ticker(suits_bars(chart) ? new QCPAxisTickerText : new QCPAxisTicker));
  plot.yAxis->setTicker(Ticker(chart.form == Chart::Form::polar ? new RadiusTicker : new QCPAxisTicker));
  plot.xAxis->ticker()->setTickCount(8);
  plot.yAxis->ticker()->setTickCount(std::max(plot.height() / 80, 4));
}

/// Rings at each quarter of the radius, and a spoke every 30°.
void add_polar_grid(QCustomPlot& plot, double radius, const QColor& colour) {
  for (int n = 1; n <= 4; ++n) {
    auto* ring = new QCPItemEllipse(&plot);
    ring->topLeft->setCoords(-n * radius / 4, n * radius / 4);
    ring->bottomRight->setCoords(n * radius / 4, -n * radius / 4);
    ring->setPen(colour);
  }
  for (int degrees = 0; degrees < 180; degrees += 30) {
    const Vec2 tip = radius * direction(degrees);
    auto* spoke = new QCPItemLine(&plot);
    spoke->start->setCoords(-tip.x, -tip.y);
    spoke->end->setCoords(tip.x, tip.y);
    spoke->setPen(colour);
  }
}

/// A graph thins out a long trace as it draws, but only a curve can double back.
QCPAbstractPlottable* add_curve(QCustomPlot& plot, const Curve& curve, Vec2 unit, Chart::Form form) {
  QVector<double> x;
  QVector<double> y;
  for (const Vec2 point : curve.points) {
    x << point.x / unit.x;
    y << point.y / unit.y;
  }
  if (form == Chart::Form::polar && !x.empty()) {
    auto* loop = new QCPCurve(plot.xAxis, plot.yAxis);
    loop->setData(x + x.first(1), y + y.first(1));
    return loop;
  }
  QCPGraph* graph = plot.addGraph();
  graph->setData(x, y, true);
  if (form == Chart::Form::dots) graph->setLineStyle(QCPGraph::lsNone);
  if (x.size() == 1 || form == Chart::Form::dots) graph->setScatterStyle(QCPScatterStyle::ssDisc);
  return graph;
}

}  // namespace

ChartView::ChartView() : plot_(new QCustomPlot) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(plot_);
  setMinimumHeight(120);
  plot_->setFocusPolicy(Qt::NoFocus);
  // Else a replot would paint the whole window, field and all, before any input is heard.
  plot_->setPlottingHint(QCP::phImmediateRefresh, false);
  // Fixed margins keep the curve still as the labels change; the legend stands in the right one.
  QCPAxisRect* axes = plot_->axisRect();
  axes->setAutoMargins(QCP::msBottom);
  axes->setMargins({72, 8, 8, 0});
  auto* margin = new QCPLayoutGrid;
  plot_->plotLayout()->addElement(0, 1, margin);
  margin->addElement(0, 0, plot_->legend);
  margin->addElement(1, 0, new QCPLayoutElement(plot_));
  margin->setRowStretchFactor(0, 0.001);
  plot_->plotLayout()->setColumnStretchFactor(1, 0.001);
  plot_->legend->setVisible(true);
  plot_->legend->setIconSize(14, 8);
  plot_->legend->setBorderPen(Qt::NoPen);
  plot_->legend->setBrush(Qt::NoBrush);
  plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
  connect(plot_, &QCustomPlot::mouseWheel, this, [this] { is_zoomed_ = true; });
  connect(plot_, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
    is_zoomed_ |= event->buttons().testFlag(Qt::LeftButton);
    report(event->position());
  });
  connect(plot_, &QCustomPlot::mouseDoubleClick, this, [this] {
    is_zoomed_ = false;
    draw();
  });
}

void ChartView::show_chart(Chart chart) {
  is_zoomed_ &=
      chart.title == chart_.title && chart.form == chart_.form && !suits_bars(chart) && !suits_bars(chart_);
  chart_ = std::move(chart);
  map_ = chart_.form == Chart::Form::map ? std::optional(map_of(chart_)) : std::nullopt;
  draw();
}

void ChartView::frame_curves() {
  const Box box = map_ ? map_->extent() : chart_bounds(chart_);
  const bool is_polar = chart_.form == Chart::Form::polar;
  for (const int n : {0, 1}) {
    // Both axes of a polar chart count its radius.
    const ChartAxis& meaning = map_                  ? (n == 0 ? map_->across : chart_.x)
                               : n == 0 && !is_polar ? chart_.x
                                                     : chart_.y;
    const int widest = is_polar ? 1 : n;
    const PrefixedUnit unit =
        axis_unit(meaning, std::max(std::abs(box.low[widest]), std::abs(box.high[widest])));
    unit_[n] = unit.size;
    QCPAxis* axis = n == 0 ? plot_->xAxis : plot_->yAxis;
    axis->setLabel(qt(axis_label(meaning, unit)));
    axis->setRange(box.low[n] / unit.size, box.high[n] / unit.size);
  }
  if (suits_bars(chart_)) {
    plot_->xAxis->setLabel(tr("at %1").arg(qt(value_text(chart_.x, chart_.curves[0].points[0].x))));
    plot_->xAxis->setRange(-0.6, std::ranges::count(chart_.curves, false, &Curve::is_earlier) - 0.4);
  }
  // Time runs down, as in a radargram.
  plot_->yAxis->setRangeReversed(map_ && chart_.x.units == "s");
  plot_->xAxis->setVisible(!is_polar);
  if (!is_polar) return;
  // The ratio depends on the room that the axes leave.
  plot_->replot();
  plot_->xAxis->setScaleRatio(plot_->yAxis);
}

void ChartView::draw() {
  const Inks& ink = inks(theme_of(palette()));
  choose_tickers(*plot_, chart_);
  if (!is_zoomed_) frame_curves();
  plot_->clearPlottables();
  plot_->clearItems();
  remove_colour_bar(*plot_);
  const bool is_polar = chart_.form == Chart::Form::polar;
  if (is_polar)
    add_polar_grid(*plot_, chart_bounds(chart_).high.x / unit_.x,
                   QColor::fromRgba(with_alpha(ink.rule, 0.5)));
  plot_->yAxis->grid()->setVisible(!is_polar);
  plot_->xAxis->grid()->setVisible(!is_polar);
  plot_->legend->setVisible(!map_ && !suits_bars(chart_));
  plot_->legend->setWrap(std::max(height() / (fontMetrics().height() + 8) - 2, 1));
  QList axes{plot_->xAxis, plot_->yAxis};
  if (map_) {
    axes << add_map(*plot_, *map_, chart_.y, unit_, theme_of(palette()));
  } else {
    add_curves(ink);
  }
  dress(*plot_, ink, font(), axes);
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::add_curves(const Inks& ink) {
  const bool has_bars = suits_bars(chart_);
  std::array<int, 2> drawn{};
  for (const Curve& curve : chart_.curves) {
    const int n = drawn[curve.is_earlier ? 1 : 0]++;
    QColor colour = curve_colour(ink, n);
    if (curve.is_earlier) colour.setAlphaF(0.3F);
    if (has_bars) {
      add_bar(*plot_, curve, n, chart_.y, unit_.y, colour);
      continue;
    }
    QCPAbstractPlottable* line = add_curve(*plot_, curve, unit_, chart_.form);
    if (curve.is_earlier) line->removeFromLegend();
    line->setPen(colour);
    line->setName(fontMetrics().elidedText(qt(curve.name), Qt::ElideRight, 110));
  }
}

void ChartView::report(QPointF pixel) {
  // Bars have their values under them.
  if (suits_bars(chart_)) return;
  const QCPAxis* x = plot_->xAxis;
  const QCPAxis* y = plot_->yAxis;
  const Vec2 place{unit_.x * x->pixelToCoord(pixel.x()), unit_.y * y->pixelToCoord(pixel.y())};
  const Vec2 size{unit_.x * x->range().size(), unit_.y * y->range().size()};
  Q_EMIT pointed(
      qt(map_ ? map_->readout(chart_, place) : chart_readout(chart_, place, Box::around(place, size))));
}

void ChartView::save(const std::filesystem::path& file, const Chart& whole) const {
  const QString ending = qt_path(file.extension()).toLower();
  if (ending == ".csv") return write_text(file, chart_csv(whole));
  if (whole.form == Chart::Form::table || (ending != ".png" && ending != ".pdf"))
    throw std::runtime_error("end the name in .csv, or for a plot in .png or .pdf");
  write_text(file, (ending == ".png" ? png() : pdf()).toStdString());
}

QByteArray ChartView::png() const {
  QBuffer buffer;
  plot_->toPixmap(plot_->width(), plot_->height(), 2).save(&buffer, "PNG");
  return buffer.data();
}

QByteArray ChartView::pdf() const {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setResolution(96);
  writer.setPageSize(QPageSize(QSizeF(plot_->size()) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  QCPPainter painter(&writer);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
  plot_->toPainter(&painter, plot_->width(), plot_->height());
  painter.end();
  return buffer.data();
}

void ChartView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) draw();
  QWidget::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
  // A polar chart stays round only if it is framed after the plot has taken its new size.
  QTimer::singleShot(0, this, &ChartView::draw);
}

}  // namespace yeewave::gui
