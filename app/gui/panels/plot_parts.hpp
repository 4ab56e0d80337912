// What the plots of the live run and those of a sweep are both made of.
#pragma once

#include <QBoxLayout>
#include <QTabBar>

#include "app/gui/look/labels.hpp"
#include "app/gui/panels/chart_view.hpp"

namespace yeewave::gui {

inline QTabBar* plot_tabs(const char* name, const QString& spoken_name) {
  auto* tabs = new QTabBar;
  tabs->setDrawBase(false);
  tabs->setExpanding(false);
  tabs->setObjectName(name);
  tabs->setAccessibleName(spoken_name);
  return tabs;
}

/// Keeps the tab that was chosen, and sends no signal. Returns the titles that it had.
inline QStringList set_tabs(QTabBar* tabs, const QStringList& titles) {
  QStringList before;
  for (int n = 0; n < tabs->count(); ++n) before << tabs->tabData(n).toString();
  if (titles == before) return before;
  const QSignalBlocker quiet(tabs);
  const qsizetype chosen = titles.indexOf(before.value(tabs->currentIndex()));
  while (tabs->count() > 0) tabs->removeTab(0);
  for (const QString& title : titles)
    tabs->setTabData(tabs->addTab(QString(title).replace('&', "&&")), title);
  tabs->setCurrentIndex(static_cast<int>(chosen));
  // A bar that is hidden does not tell its layout that it has grown.
  tabs->updateGeometry();
  return before;
}

/// Shows the values under the pointer.
inline QLabel* readout_of(const ChartView* view) {
  QLabel* readout = plain_label();
  readout->setObjectName("readout");
  readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QObject::connect(view, &ChartView::pointed, readout, &QLabel::setText);
  return readout;
}

/// The first of `beside` takes the room that is left in the row of tabs.
inline void lay_out_plot(QWidget* panel, QTabBar* tabs, const QList<QWidget*>& beside, QWidget* plot) {
  auto* row = new QHBoxLayout;
  row->setContentsMargins(4, 0, 10, 0);
  row->setSpacing(12);
  row->addWidget(tabs);
  for (QWidget* widget : beside) row->addWidget(widget, widget == beside.front() ? 1 : 0);
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addLayout(row);
  column->addWidget(plot, 1);
}

}  // namespace yeewave::gui
