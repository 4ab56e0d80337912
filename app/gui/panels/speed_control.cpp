#include "app/gui/panels/speed_control.hpp"

#include <QHBoxLayout>
#include <QSlider>

#include "app/gui/look/labels.hpp"

namespace yeewave::gui {
namespace {

constexpr int kSlowestNotch = -5;
constexpr int kFlatOutNotch = 8;

QString text_of(int notch) {
  if (notch == kFlatOutNotch) return QObject::tr("Flat out");
  return QString(notch < 0 ? "1/%1×" : "%1×").arg(1 << std::abs(notch));
}

}  // namespace

SpeedControl::SpeedControl(Session& session) : slider_(new QSlider(Qt::Horizontal)) {
  slider_->setObjectName("speed");
  slider_->setAccessibleName(QObject::tr("Speed"));
  slider_->setToolTip(QObject::tr("Speed, from slow motion to flat out. At 1× the eye can follow the wave."));
  slider_->setRange(kSlowestNotch, kFlatOutNotch);
  slider_->setPageStep(1);
  slider_->setFixedWidth(104);
  QLabel* value = plain_label("", text_of(0));
  value->setFixedWidth(value->fontMetrics().horizontalAdvance(text_of(kFlatOutNotch)) + 6);

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(6, 0, 0, 0);
  row->setSpacing(8);
  row->addWidget(slider_);
  row->addWidget(value);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

  connect(slider_, &QSlider::valueChanged, this, [this, value, &session](int notch) {
    if (notch != kFlatOutNotch) paced_notch_ = notch;
    value->setText(text_of(notch));
    session.set_speed(notch == kFlatOutNotch ? kFlatOut : std::exp2(notch));
  });
}

void SpeedControl::nudge(int notches) { slider_->setValue(slider_->value() + notches); }

void SpeedControl::set_flat_out(bool flat_out) { slider_->setValue(flat_out ? kFlatOutNotch : paced_notch_); }

}  // namespace yeewave::gui
