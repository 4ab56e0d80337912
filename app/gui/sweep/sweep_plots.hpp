#pragma once

#include <QWidget>
#include <filesystem>

#include "core/live/sweep_charts.hpp"

class QStackedWidget;
class QTabBar;

namespace yeewave::gui {

class ChartView;

/// A tab for each chart of a sweep, shown as a map or as curves.
class SweepPlots : public QWidget {
 public:
  SweepPlots();

  /// The charts must outlive their showing.
  void show_charts(const SweepCharts& charts);
  /// Writes the chart on show as the name's ending says. A CSV file has every case. Throws.
  void save(const std::filesystem::path& file) const;

 private:
  void show_current();

  const SweepCharts* charts_ = nullptr;
  QTabBar* tabs_;
  QTabBar* forms_;
  QStackedWidget* pages_;
  ChartView* view_;
};

}  // namespace yeewave::gui
