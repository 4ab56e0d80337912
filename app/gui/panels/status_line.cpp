#include "app/gui/panels/status_line.hpp"

#include "app/gui/look/labels.hpp"
#include "app/gui/text.hpp"
#include "core/scene/units.hpp"

namespace yeewave::gui {

StatusLine::StatusLine(Session& session) : readout_(plain_label()) {
  setSizeGripEnabled(false);
  QLabel* hint = plain_label("faint");
  QLabel* time = plain_label();
  QLabel* grid = plain_label("faint");
  // Their text changes all the time, and must not move anything.
  for (QLabel* label : {hint, readout_}) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  time->setFixedWidth(time->fontMetrics().horizontalAdvance("t = 888.8 ms   step 88,888,888") + 20);
  // In a narrow window the hint gives way, since a readout that is cut short loses its unit.
  readout_->setMaximumWidth(
      readout_->fontMetrics().horizontalAdvance("x = -888.8 mm   y = -888.8 mm   |Ez| = -888.8 dBW/m²") + 20);
  addWidget(hint, 1);
  addWidget(readout_, 10);
  addPermanentWidget(time);
  addPermanentWidget(grid);

  connect(&session, &Session::status_changed, this, [this, &session, hint, time, grid] {
    const QString text = session.opening() ? QObject::tr("Setting up the scene…") : hint_;
    hint->setText(hint->fontMetrics().elidedText(text, Qt::ElideRight, hint->contentsRect().width() - 8));
    const Status& status = session.status();
    if (!status.scene) return;
    time->setText(QObject::tr("t = %1   step %L2")
                      .arg(qt(format_quantity(status.time, Unit::second)))
                      .arg(status.step));
    grid->setText(QObject::tr("%1 × %2 cells of %3")
                      .arg(status.summary.cells[0])
                      .arg(status.summary.cells[1])
                      .arg(qt(format_quantity(status.summary.cell.x, Unit::metre, 3))));
  });
}

void StatusLine::set_readout(const QString& readout) { readout_->setText(readout); }

}  // namespace yeewave::gui
