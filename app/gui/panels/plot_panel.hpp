#pragma once

#include <QWidget>

#include "app/gui/session.hpp"

class QLabel;
class QStackedWidget;
class QTabBar;
class QTableWidget;

namespace yeewave::gui {

class ChartView;

/// A tab for each chart of the monitors, and one for the permittivity of what is selected.
class PlotPanel : public QWidget {
 public:
  explicit PlotPanel(Session& session);

  QSize sizeHint() const override { return {400, 230}; }
  /// Whether there is a monitor, or a material is being edited.
  bool has_charts() const;
  /// Writes the chart on show as the name's ending says: csv, png or pdf. Throws.
  void save(const std::filesystem::path& file) const;

 private:
  void list_charts();
  void show_current();
  void show_table(const Chart& chart);
  /// Null if there is none.
  const Chart* current() const;

  Document& document_;
  std::vector<Chart> measured_;
  std::optional<Chart> permittivity_;
  QTabBar* tabs_;
  QStackedWidget* pages_;
  ChartView* view_;
  QTableWidget* table_;
};

}  // namespace yeewave::gui
