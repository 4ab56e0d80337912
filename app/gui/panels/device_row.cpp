#include "app/gui/panels/device_row.hpp"

#include <QGridLayout>
#include <QProgressBar>
#include <QRadioButton>

#include "app/gui/look/labels.hpp"
#include "app/gui/text.hpp"
#include "core/scene/units.hpp"

namespace yeewave::gui {
namespace {

constexpr int kBarSteps = 1000;
/// A rounded bar that is any shorter is not drawn.
constexpr int kShortestBar = 20;

QString title_of(const std::string& id) {
  if (id == "cpu") return "OpenMP";
  return qt(id)
      .replace("opencl", "OpenCL")
      .replace("cuda", "CUDA")
      .replace("reference", "Reference")
      .replace(':', ' ');
}

}  // namespace

QString rate_text(double rate) { return qt(format_quantity(rate, Unit::hertz, 3)); }

DeviceRow::DeviceRow(const DeviceInfo& info, const std::function<void()>& choose)
    : button_(new QRadioButton(title_of(info.id))),
      rate_(plain_label()),
      bar_(new QProgressBar),
      note_(paragraph("note")) {
  setObjectName("device");
  setEnabled(info.available);
  setToolTip("--device " + qt(info.id));
  button_->setObjectName(qt(info.id));
  button_->setAutoExclusive(false);
  rate_->setObjectName("rate of " + qt(info.id));
  bar_->setRange(0, kBarSteps);
  bar_->setTextVisible(false);
  connect(button_, &QRadioButton::clicked, this, [this, choose] {
    button_->setChecked(true);
    choose();
  });

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 6, 8, 7);
  grid->setVerticalSpacing(3);
  grid->addWidget(button_, 0, 0);
  grid->addWidget(rate_, 0, 1, Qt::AlignRight);
  grid->addWidget(note_, 1, 0, 1, 2);
  grid->addWidget(bar_, 2, 0, 1, 2);
  bar_->setVisible(info.available);
}

void DeviceRow::show_rate(const DeviceRate& device, double fastest, Use use) {
  button_->setChecked(use != Use::idle);
  set_flag(this, "current", use == Use::current);
  const int bar =
      device.rate > 0 ? std::max(static_cast<int>(device.rate / fastest * kBarSteps), kShortestBar) : 0;
  // Left to itself, a progress bar does not repaint for a small change.
  if (bar != bar_->value()) bar_->update();
  bar_->setValue(bar);
  if (!device.info.available) {
    rate_->setText(QObject::tr("missing"));
    note_->setText(sentence(device.info.reason));
    return;
  }
  const QString measured = device.rate > 0 ? rate_text(device.rate) : "–";
  rate_->setText(use == Use::starting ? QObject::tr("starting…")
                 : device.pending     ? QObject::tr("measuring…")
                                      : measured);
  note_->setText(qt(device.excuse.empty() ? device.info.name : device.info.name + "\n" + device.excuse));
}

void DeviceRow::mousePressEvent(QMouseEvent* /*event*/) { button_->click(); }

}  // namespace yeewave::gui
