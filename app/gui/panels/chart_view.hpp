#pragma once

#include <QWidget>
#include <filesystem>

#include "core/view/chart_map.hpp"
#include "core/view/colours.hpp"

class QCustomPlot;

namespace yeewave::gui {

/// Draws a chart. The wheel zooms, a drag pans, and a double click shows all of it again.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  ChartView();

  void show_chart(Chart chart);
  /// By the name's ending, the numbers of `whole` as CSV, or what is on show as PNG or PDF. Throws.
  void save(const std::filesystem::path& file, const Chart& whole) const;

 Q_SIGNALS:
  /// The values nearest to the pointer.
  void pointed(const QString& readout);

 protected:
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void draw();
  void frame_curves();
  void add_curves(const Inks& ink);
  void report(QPointF pixel);
  /// The bytes of a file.
  QByteArray png() const;
  QByteArray pdf() const;

  QCustomPlot* plot_;
  Chart chart_;
  /// Only of a chart that is one.
  std::optional<ChartMap> map_;
  /// The SI value of one unit along each axis.
  Vec2 unit_{1, 1};
  bool is_zoomed_ = false;
};

}  // namespace yeewave::gui
