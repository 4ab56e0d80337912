#pragma once

#include <QStatusBar>

#include "app/gui/session.hpp"

class QLabel;

namespace yeewave::gui {

/// The tool's hint, the value under the pointer, the time and the grid.
class StatusLine : public QStatusBar {
 public:
  explicit StatusLine(Session& session);

  void set_hint(const QString& hint) { hint_ = hint; }
  void set_readout(const QString& readout);

 private:
  QString hint_;
  QLabel* readout_;
};

}  // namespace yeewave::gui
