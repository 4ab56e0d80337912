#pragma once

#include <QWidget>

#include "app/gui/session.hpp"

class QSlider;

namespace yeewave::gui {

/// A slider from slow motion to flat out, in steps of a factor of two.
class SpeedControl : public QWidget {
 public:
  explicit SpeedControl(Session& session);

  void nudge(int notches);
  /// Turning it off goes back to the last speed that was paced.
  void set_flat_out(bool flat_out);

 private:
  QSlider* slider_;
  int paced_notch_ = 0;
};

}  // namespace yeewave::gui
