#include "app/gui/panels/plot_panel.hpp"

#include <QHeaderView>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableWidget>
#include <QTextDocument>

#include <algorithm>

#include "app/gui/look/labels.hpp"
#include "app/gui/panels/plot_parts.hpp"
#include "app/gui/text.hpp"
#include "core/live/edits.hpp"
#include "core/live/settling.hpp"

namespace yeewave::gui {

PlotPanel::PlotPanel(Session& session)
    : document_(session.document()),
      tabs_(plot_tabs("plots", tr("Plot"))),
      pages_(new QStackedWidget),
      view_(new ChartView),
      table_(new QTableWidget) {
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->setShowGrid(false);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
  table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  pages_->addWidget(view_);
  pages_->addWidget(table_);
  QLabel* readout = readout_of(view_);
  QLabel* progress = plain_label("faint");
  progress->setObjectName("progress");
  QLabel* settling = plain_label("warning", tr("Not settled yet"));
  settling->setObjectName("settling");
  settling->hide();
  lay_out_plot(this, tabs_, {readout, settling, progress}, pages_);

  connect(tabs_, &QTabBar::currentChanged, this, [this, readout] {
    readout->clear();
    show_current();
  });
  connect(&session, &Session::readings_arrived, this, [this, settling](const Readings& readings) {
    const auto warning = std::ranges::find_if(readings.warnings, is_cured_by_time);
    settling->setVisible(warning != readings.warnings.end());
    if (!settling->isHidden())
      settling->setToolTip(Qt::convertFromPlainText(sentence(*warning), Qt::WhiteSpaceNormal));
    measured_ = readings.charts;
    list_charts();
  });
  connect(&session, &Session::status_changed, this, [&session, progress] {
    const std::optional<double> done = session.status().progress;
    progress->setText(!done       ? tr("Measure (M) runs a pulse")
                      : *done < 1 ? tr("Measuring, %1 %").arg(static_cast<int>(100 * *done))
                                  : tr("Measured"));
  });
  for (const auto signal : {&Document::edited, &Document::selection_changed}) {
    connect(&document_, signal, this, [this] {
      const std::optional<ObjectRef> object = document_.sole_selection();
      const Material* material = object ? material_of(*document_.scene(), *object) : nullptr;
      permittivity_.reset();
      if (material != nullptr && !material->pec)
        permittivity_ = permittivity_chart(*material, band_of_interest(*document_.scene()));
      list_charts();
      if (permittivity_ && object->kind == ObjectKind::material) tabs_->setCurrentIndex(tabs_->count() - 1);
    });
  }
}

bool PlotPanel::has_charts() const {
  const std::optional<ObjectRef> object = document_.sole_selection();
  const Scene& scene = *document_.scene();
  return !scene.monitors.empty() || std::ranges::contains(scene.sources, SourceType::mode, &Source::type) ||
         (object && object->kind == ObjectKind::material);
}

void PlotPanel::list_charts() {
  QStringList titles;
  for (const Chart& chart : measured_) titles << qt(chart.title);
  if (permittivity_) titles << qt(permittivity_->title);
  const QStringList before = set_tabs(tabs_, titles);
  // The monitor that has just been added is the one to look at.
  const auto measured = titles.first(std::ssize(measured_));
  const auto added =
      std::ranges::find_if(measured, [&](const QString& title) { return !before.contains(title); });
  if (added != measured.end()) tabs_->setCurrentIndex(static_cast<int>(added - measured.begin()));
  show_current();
}

const Chart* PlotPanel::current() const {
  const auto index = static_cast<std::size_t>(tabs_->currentIndex());
  if (index < measured_.size()) return &measured_[index];
  return permittivity_ ? &*permittivity_ : nullptr;
}

void PlotPanel::show_current() {
  const Chart* chart = current();
  const bool is_table = chart != nullptr && chart->form == Chart::Form::table;
  pages_->setCurrentIndex(is_table ? 1 : 0);
  is_table ? show_table(*chart) : view_->show_chart(chart != nullptr ? *chart : Chart{});
}

void PlotPanel::show_table(const Chart& chart) {
  QStringList headings;
  for (const std::string& heading : chart.rows.front()) headings << qt(heading);
  table_->setColumnCount(static_cast<int>(headings.size()));
  table_->setHorizontalHeaderLabels(headings);
  table_->setRowCount(static_cast<int>(chart.rows.size()) - 1);
  for (int row = 0; row < table_->rowCount(); ++row) {
    for (int column = 0; column < table_->columnCount(); ++column) {
      auto* cell = new QTableWidgetItem(qt(chart.rows[row + 1][column]));
      cell->setTextAlignment(Qt::AlignCenter);
      table_->setItem(row, column, cell);
    }
  }
}

void PlotPanel::save(const std::filesystem::path& file) const {
  const Chart* chart = current();
  if (chart == nullptr) throw std::runtime_error("there is no plot to export; add a monitor");
  view_->save(file, *chart);
}

}  // namespace yeewave::gui
