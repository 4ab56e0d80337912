#pragma once

#include <QFrame>
#include <functional>

#include "core/live/survey.hpp"

class QLabel;
class QProgressBar;
class QRadioButton;

namespace yeewave::gui {

/// Steps a second, as "12.3 kHz".
QString rate_text(double rate);

/// One device in the panel: its name, and its rate as a figure and a bar, or why it has none.
class DeviceRow : public QFrame {
 public:
  enum class Use { idle, starting, current };

  DeviceRow(const DeviceInfo& info, const std::function<void()>& choose);

  void show_rate(const DeviceRate& device, double fastest, Use use);

 protected:
  void mousePressEvent(QMouseEvent* event) override;

 private:
  QRadioButton* button_;
  QLabel* rate_;
  QProgressBar* bar_;
  QLabel* note_;
};

}  // namespace yeewave::gui
