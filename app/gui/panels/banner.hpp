#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QLabel;

namespace yeewave::gui {

/// A message that floats over the top of its parent, and so neither stops the work nor shifts the field. An
/// error stays until it is closed or replaced; anything else goes by itself.
class Banner : public QFrame {
 public:
  explicit Banner(QWidget* parent);

  void announce(const QString& text, bool is_error);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void place();

  QLabel* label_;
  QTimer fade_;
  QElapsedTimer age_;
};

}  // namespace yeewave::gui
