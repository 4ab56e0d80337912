#include "app/gui/sweep/sweep_window.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

#include "app/gui/look/labels.hpp"
#include "app/gui/sweep/key_row.hpp"
#include "app/gui/sweep/sweep_plots.hpp"
#include "app/gui/text.hpp"
#include "core/live/sweep_keys.hpp"

namespace yeewave::gui {
namespace {

constexpr int kPollMilliseconds = 100;
constexpr int kFirstCount = 41;
constexpr int kMostCount = 1000;
constexpr int kBarSteps = 1000;

QPushButton* button(const char* name, const QString& text) {
  auto* result = new QPushButton(text);
  result->setObjectName(name);
  result->setAutoDefault(false);
  return result;
}

}  // namespace

SweepWindow::SweepWindow(Session& session, FileCommands& files, QWidget* parent)
    : QDialog(parent),
      session_(session),
      files_(files),
      keys_(new QVBoxLayout),
      count_(new QSpinBox),
      run_(button("start", tr("&Run"))),
      export_(button("save", tr("&Export..."))),
      bar_(new QProgressBar),
      summary_(plain_label("faint")),
      complaint_(paragraph("error")),
      plots_(new SweepPlots) {
  setObjectName("sweep_window");
  setWindowTitle(tr("Sweep"));
  resize(QSize(860, 680).boundedTo(parent->size()));
  complaint_->setObjectName("complaint");
  complaint_->hide();
  keys_->setSpacing(2);
  auto* form = new QVBoxLayout;
  form->setContentsMargins(12, 10, 12, 6);
  form->setSpacing(6);
  form->addLayout(keys_);
  form->addLayout(make_controls());
  form->addWidget(complaint_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(form);
  column->addWidget(plots_, 1);

  timer_.callOnTimeout(this, &SweepWindow::poll);
  connect(&session.document(), &Document::replaced, this, [this] {
    offered_for_.reset();
    if (isVisible()) bring_up();
  });
  // The main window's banner may lie behind this one.
  connect(&session, &Session::noticed, this, [this](const QString& text, bool is_error) {
    if (exported_name_.isEmpty() || !text.contains(exported_name_)) return;
    is_error ? complain(text) : summary_->setText(text);
  });
}

QBoxLayout* SweepWindow::make_controls() {
  QLabel* title = plain_label("faint", tr("Cases"));
  title->setFixedWidth(40);
  count_->setRange(2, kMostCount);
  count_->setValue(kFirstCount);
  count_->setAccessibleName(title->text());
  count_->setToolTip(tr("How many values a range has. A list has as many as it names."));
  QPushButton* more = button("more", tr("&Add a Key"));
  more->setToolTip(tr("Vary another key at the same time"));
  bar_->setRange(0, kBarSteps);
  bar_->setTextVisible(false);
  summary_->setObjectName("summary");
  run_->setDefault(true);
  run_->setMinimumWidth(80);
  export_->setEnabled(false);
  export_->setToolTip(tr("The plot as CSV, PNG or PDF, or every monitor of every case as HDF5"));

  connect(more, &QPushButton::clicked, this, [this] {
    const Document& document = session_.document();
    add_row({suggested_sweep(*document.scene(), document.selection()).back().key});
  });
  connect(run_, &QPushButton::clicked, this,
          [this] { timer_.isActive() ? (starting_ ? starting_ : shown_)->cancel() : start(); });
  connect(export_, &QPushButton::clicked, this, &SweepWindow::export_results);

  auto* row = new QHBoxLayout;
  for (QWidget* widget : std::initializer_list<QWidget*>{title, count_, more, bar_, summary_, run_, export_})
    row->addWidget(widget, widget == bar_ ? 1 : 0);
  return row;
}

QList<KeyRow*> SweepWindow::rows() const {
  QList<KeyRow*> list;
  for (int n = 0; n < keys_->count(); ++n) list << static_cast<KeyRow*>(keys_->itemAt(n)->widget());
  return list;
}

void SweepWindow::add_row(const Variation& variation) {
  keys_->addWidget(new KeyRow(session_.document(), variation, keys_->count() == 0));
}

void SweepWindow::bring_up() {
  const Document& document = session_.document();
  if (!offered_for_ || (!document.selection().empty() && offered_for_ != document.selection())) {
    offered_for_ = document.selection();
    qDeleteAll(rows());
    for (const Variation& each : suggested_sweep(*document.scene(), document.selection())) add_row(each);
  }
  show();
  raise();
  activateWindow();
  run_->setFocus();
}

void SweepWindow::reject() {
  if (timer_.isActive()) run_->click();
  QDialog::reject();
}

void SweepWindow::changeEvent(QEvent* event) {
  if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
    for (KeyRow* row : rows()) row->refresh();
  }
  QDialog::changeEvent(event);
}

void SweepWindow::start() {
  std::vector<Variation> variations;
  for (const KeyRow* row : rows()) variations.push_back(row->variation());
  starting_ = std::make_unique<LiveSweep>(*session_.document().scene(), variations, count_->value(),
                                          session_.devices(), session_.status().device.id);
  // The sweep has the device to itself.
  was_playing_ = session_.playing();
  session_.set_playing(false);
  run_->setText(tr("&Cancel"));
  timer_.start(kPollMilliseconds);
  poll();
}

void SweepWindow::poll() {
  LiveSweep& sweep = *(starting_ ? starting_ : shown_);
  const bool has_news = sweep.poll();
  const LiveSweep::Progress& progress = sweep.progress();
  const bool is_accepted = starting_ && progress.plan;
  if (is_accepted) shown_ = std::move(starting_);
  if (is_accepted || has_news) plots_->show_charts(sweep.charts());
  bar_->setValue(static_cast<int>(kBarSteps * progress.share));
  summary_->setText(qt(sweep.summary()));
  const std::string complaint = sweep.complaint();
  complain(complaint.empty() ? QString() : sentence(complaint));
  export_->setEnabled(shown_ && std::ranges::any_of(shown_->cases(), &CaseResult::is_done));
  if (!progress.has_ended) return;
  timer_.stop();
  starting_.reset();
  bar_->reset();
  run_->setText(tr("&Run"));
  if (was_playing_) session_.set_playing(true);
}

void SweepWindow::export_results() {
  files_.export_sweep(*this, [this](const std::filesystem::path& file, Exporter& exporter) {
    exported_name_ = qt_path(file.filename());
    complain({});
    if (file.extension() == ".h5") return exporter.sweep(file, shown_->progress().plan, shown_->cases());
    exporter.now(file, [&] { plots_->save(file); });
  });
}

void SweepWindow::complain(const QString& text) {
  complaint_->setText(text);
  complaint_->setVisible(!text.isEmpty());
}

}  // namespace yeewave::gui
