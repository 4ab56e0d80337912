#include "app/gui/sweep/sweep_plots.hpp"

#include <QStackedWidget>
#include <QTabBar>

#include "app/gui/panels/chart_view.hpp"
#include "app/gui/panels/plot_parts.hpp"
#include "app/gui/text.hpp"

namespace yeewave::gui {

SweepPlots::SweepPlots()
    : tabs_(plot_tabs("results", tr("Result"))),
      forms_(plot_tabs("forms", tr("Form"))),
      pages_(new QStackedWidget),
      view_(new ChartView) {
  forms_->addTab(tr("Map"));
  forms_->addTab(tr("Curves"));
  forms_->setUsesScrollButtons(false);
  QLabel* readout = readout_of(view_);
  QLabel* invitation = paragraph(
      "faint", tr("Run simulates the scene once for each value, and plots here what its monitors read."));
  invitation->setAlignment(Qt::AlignCenter);
  pages_->addWidget(invitation);
  pages_->addWidget(view_);
  lay_out_plot(this, tabs_, {readout, forms_}, pages_);
  for (QTabBar* bar : {tabs_, forms_}) {
    connect(bar, &QTabBar::currentChanged, this, [this, readout] {
      readout->clear();
      show_current();
    });
  }
  show_current();
}

void SweepPlots::show_charts(const SweepCharts& charts) {
  charts_ = &charts;
  QStringList titles;
  for (const std::string& title : charts.titles()) titles << qt(title);
  set_tabs(tabs_, titles);
  show_current();
}

void SweepPlots::show_current() {
  Chart chart = tabs_->count() > 0 ? charts_->chart(tabs_->currentIndex()) : Chart{};
  const bool is_map = chart.form == Chart::Form::map;
  forms_->setVisible(is_map);
  pages_->setCurrentIndex(tabs_->count() > 0 ? 1 : 0);
  view_->show_chart(is_map && forms_->currentIndex() == 1 ? some_curves(std::move(chart)) : std::move(chart));
}

void SweepPlots::save(const std::filesystem::path& file) const {
  if (tabs_->count() == 0) throw std::runtime_error("there is no plot to export; run a sweep");
  view_->save(file, charts_->chart(tabs_->currentIndex()));
}

}  // namespace yeewave::gui
