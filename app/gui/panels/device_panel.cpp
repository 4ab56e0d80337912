#include "app/gui/panels/device_panel.hpp"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

#include "app/gui/look/labels.hpp"
#include "app/gui/panels/device_row.hpp"
#include "app/gui/text.hpp"
#include "core/scene/units.hpp"

namespace yeewave::gui {

DevicePanel::DevicePanel(Session& session)
    : session_(session),
      rate_(plain_label("figure")),
      caption_(plain_label("faint")),
      searching_(plain_label("faint", QObject::tr("Looking for devices…"))),
      list_(new QVBoxLayout),
      measure_(new QPushButton(QObject::tr("Compare"))) {
  rate_->setObjectName("live rate");
  caption_->setObjectName("live caption");
  caption_->setMinimumWidth(1);
  measure_->setToolTip(QObject::tr("Time every device flat out on this scene, without disturbing it"));
  list_->setSpacing(2);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 0, 12, 4);
  column->setSpacing(0);
  auto* head = new QHBoxLayout;
  head->addWidget(rate_, 1);
  head->addWidget(measure_);
  column->addLayout(head);
  column->addWidget(caption_);
  column->addSpacing(10);
  column->addWidget(searching_);
  column->addLayout(list_);

  column->addStretch();

  connect(measure_, &QPushButton::clicked, this, [this] { session_.run().measure_devices(); });
  connect(&session, &Session::status_changed, this, [this] {
    const std::vector<DeviceRate> devices = session_.run().devices();
    show_devices(devices);
    show_live_rate(devices);
  });
}

void DevicePanel::show_devices(const std::vector<DeviceRate>& devices) {
  searching_->setVisible(devices.empty());
  measure_->setEnabled(!devices.empty() && std::ranges::none_of(devices, &DeviceRate::pending));
  if (devices.empty()) return;

  const double fastest = std::ranges::max(devices, {}, &DeviceRate::rate).rate;
  for (std::size_t n = 0; n < devices.size(); ++n) {
    const std::string& id = devices[n].info.id;
    if (n == rows_.size()) {
      rows_.push_back(new DeviceRow(devices[n].info, [this, id] { session_.switch_device(id); }));
      list_->addWidget(rows_.back());
    }
    using Use = DeviceRow::Use;
    const bool current = id == session_.status().device.id;
    rows_[n]->show_rate(devices[n], fastest,
                        current                        ? Use::current
                        : id == session_.next_device() ? Use::starting
                                                       : Use::idle);
  }
}

void DevicePanel::show_live_rate(const std::vector<DeviceRate>& devices) {
  const Status& status = session_.status();
  const auto current =
      std::ranges::find(devices, status.device.id, [](const DeviceRate& each) { return each.info.id; });
  const double capacity = current == devices.end() ? 0 : current->rate;
  const QString could = capacity > 0 ? QObject::tr("The device could do %1").arg(rate_text(capacity)) : " ";

  if (!session_.playing() || status.progress == 1) {
    rate_->setText(status.progress == 1 ? QObject::tr("Finished") : QObject::tr("Paused"));
    caption_->setText(QObject::tr("At step %L1\n%2").arg(status.step).arg(could));
    return;
  }
  rate_->setText(status.rate > 0 ? rate_text(status.rate) : "…");
  if (status.flat_out) {
    const QString cells = qt(format_si(status.rate * status.summary.cell_count(), "cell/s", 3));
    caption_->setText(QObject::tr("Steps a second, flat out\n%1").arg(status.rate > 0 ? cells : " "));
  } else {
    caption_->setText(QObject::tr("Steps a second, paced for the eye\n%1").arg(could));
  }
}

}  // namespace yeewave::gui
