#include "app/gui/panels/banner.hpp"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

#include "app/gui/look/icons.hpp"
#include "app/gui/look/labels.hpp"

namespace yeewave::gui {
namespace {

constexpr int kReadingMilliseconds = 4000;

}  // namespace

Banner::Banner(QWidget* parent) : QFrame(parent), label_(paragraph("")) {
  setObjectName("banner");
  setCursor(Qt::ArrowCursor);
  setAttribute(Qt::WA_NoMousePropagation);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* dismiss = new QToolButton;
  dismiss->setIcon(icon("close"));
  dismiss->setToolTip(QObject::tr("Dismiss"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 5, 5, 5);
  row->addWidget(label_, 1);
  row->addWidget(dismiss, 0, Qt::AlignTop);

  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  connect(&fade_, &QTimer::timeout, this, &QWidget::hide);
  fade_.setSingleShot(true);
  fade_.setInterval(kReadingMilliseconds);
  parent->installEventFilter(this);
  hide();
}

void Banner::announce(const QString& text, bool is_error) {
  // An error that has just come up has not been read yet.
  const bool joins = is_error && !isHidden() && !fade_.isActive() && !age_.hasExpired(kReadingMilliseconds) &&
                     label_->text() != text;
  label_->setText(joins ? label_->text() + "\n" + text : text);
  if (!joins) age_.start();
  set_flag(this, "error", is_error);
  is_error ? fade_.stop() : fade_.start();
  show();
  raise();
  place();
}

void Banner::place() {
  const int room = parentWidget()->width();
  const int wide = std::min({label_->fontMetrics().horizontalAdvance(label_->text()) + 70, 720, room - 24});
  setGeometry((room - wide) / 2, 10, wide, heightForWidth(wide));
}

bool Banner::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return QFrame::eventFilter(watched, event);
}

}  // namespace yeewave::gui
