#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/gui/main_window.hpp"
#include "tests/live/host_devices.hpp"

namespace yeewave::gui {

MATCHER_P2(IsNear, x, y, "") { return length(arg - Vec2{1.0 * x, 1.0 * y}) < 5e-4; }

/// The real window on a small scene, worked only by mouse and keys.
class Window : public testing::Test {
 protected:
  void TearDown() override;

  /// The scene is 200 mm by 120 mm, with a metal post at (60 mm, 30 mm) and a probe "rx"; `more` is added to
  /// it.
  void launch(const std::string& more = "", Drawing drawing = Drawing::quickest,
              const DeviceSource& devices = host_devices());
  QString write_file(const QString& name, const std::string& text);

  /// Runs the event loop until the condition holds, and throws if it never does.
  static void await(const std::function<bool()>& condition);
  /// Until the run has the document's scene.
  void await_run();
  void await_steps(std::int64_t steps);

  template <class Widget = QWidget>
  Widget* find(const QString& name = {}) const {
    auto* widget = window->findChild<Widget*>(name);
    if (widget == nullptr) throw std::runtime_error("no widget is named " + name.toStdString());
    return widget;
  }
  FieldView* view() const { return find<FieldView>(); }
  const Scene& scene() const { return *session->document().scene(); }
  /// Empty when it is hidden.
  std::string banner() const;

  QPoint pixel(Vec2 place) const;
  void click(Vec2 place, Qt::KeyboardModifiers keys = {});
  void drag(Vec2 from, Vec2 to);
  /// Presses at the first place and moves through the others, without letting go.
  void hold(const std::vector<Vec2>& places, Qt::KeyboardModifiers keys = {});
  void let_go();
  void press(const char* keys);
  void type_into(const QString& field, const QString& text);
  /// Presses keys that bring up a dialog, and deals with it.
  void press_and_answer(const char* keys, const std::function<void(QWidget*)>& answer);
  void press_and_name_file(const char* keys, const QString& name);

  QTemporaryDir folder;
  std::unique_ptr<Session> session;
  std::unique_ptr<MainWindow> window;
  /// Another window that has the keyboard, if any.
  QWidget* front = nullptr;

 private:
  /// There is no window manager to hand the focus round.
  static void activate(QWidget* top);

  QPoint held_at_;
};

}  // namespace yeewave::gui
