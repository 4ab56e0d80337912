#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QLineEdit;

namespace yeewave::gui {

/// A value typed as text. If `commit` throws, its message appears under the text and the old value stands.
class ValueField : public QWidget {
 public:
  explicit ValueField(std::function<void(const QString&)> commit);

  QLineEdit* editor() const { return editor_; }
  /// Drops whatever was typed.
  void show_value(const QString& value);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void submit();

  std::function<void(const QString&)> commit_;
  QString value_;
  QLineEdit* editor_;
  QLabel* error_;
};

}  // namespace yeewave::gui
