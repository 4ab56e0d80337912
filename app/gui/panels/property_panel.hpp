#pragma once

#include <QWidget>

#include "app/gui/session.hpp"
#include "core/live/properties.hpp"

class QLabel;

namespace yeewave::gui {

/// Shows the keys of the selected object for editing.
class PropertyPanel : public QWidget {
  Q_OBJECT

 public:
  explicit PropertyPanel(Session& session);

  /// Puts the cursor in the first value that is typed.
  void begin_typing();

 Q_SIGNALS:
  /// Enter or Esc has ended the typing.
  void done_typing();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  using ShowText = std::function<void(const QString&)>;

  void show_selection();
  void build_form(ObjectRef object, const std::vector<Property>& list);
  QWidget* make_editor(ObjectRef object, const Property& property);

  Session& session_;
  QLabel* heading_;
  QLabel* invitation_;
  QWidget* form_;
  /// What the form was built for, and how to renew each of its rows.
  std::optional<ObjectRef> object_;
  std::vector<Property> shown_;
  std::vector<ShowText> rows_;
};

}  // namespace yeewave::gui
