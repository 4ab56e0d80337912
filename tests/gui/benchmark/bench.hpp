// The real window, for a program that measures it.
#pragma once

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "app/gui/main_window.hpp"
#include "backends/registry.hpp"
#include "backends/seats.hpp"

namespace yeewave::gui {

/// It leaves the person's own settings and unsaved work alone.
class Bench {
 public:
  Bench(const std::string& device, Drawing drawing) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    session = std::make_unique<Session>(DeviceSource{list_devices, choose_device, choose_seats}, device);
    window = std::make_unique<MainWindow>(*session, drawing);
    view = window->findChild<FieldView*>();
    window->show();
  }

  /// Runs the event loop as the program does, asleep between events.
  static void await(const std::function<bool()>& condition) {
    while (!condition()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }

  static void rest(double seconds) {
    await([end = seconds_now() + seconds] { return seconds_now() > end; });
  }

  /// Until the run has taken the document's scene, or the document has given it up.
  void await_run() const {
    await([this] {
      return !session->opening() && session->status().scene &&
             *session->status().scene == *session->document().scene();
    });
  }

  QTemporaryDir folder;
  std::unique_ptr<Session> session;
  std::unique_ptr<MainWindow> window;
  FieldView* view;
};

}  // namespace yeewave::gui
