#pragma once

#include <QWidget>

#include "app/gui/session.hpp"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace yeewave::gui {

class DeviceRow;

/// The live step rate, and every device with the rate that it reaches on this scene. A click switches.
class DevicePanel : public QWidget {
 public:
  explicit DevicePanel(Session& session);

 private:
  void show_devices(const std::vector<DeviceRate>& devices);
  void show_live_rate(const std::vector<DeviceRate>& devices);

  Session& session_;
  QLabel* rate_;
  QLabel* caption_;
  QLabel* searching_;
  QVBoxLayout* list_;
  QPushButton* measure_;
  std::vector<DeviceRow*> rows_;
};

}  // namespace yeewave::gui
