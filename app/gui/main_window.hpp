#pragma once

#include <QMainWindow>

#include "app/gui/file_commands.hpp"

namespace yeewave::gui {

class PlotPanel;
class StatusLine;

/// Lays out the field, the docks, the menus and the toolbar.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Session& session, Drawing drawing = Drawing::quickest);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_docks();
  QDockWidget* add_dock(const QString& title, QWidget* content, Qt::DockWidgetArea area);

  // In main_window_actions.cpp and main_window_editing.cpp. Each adds a menu, and its part of the toolbar.
  void add_file_actions();
  void add_edit_actions();
  void add_tool_actions();
  void add_run_actions();
  void add_view_actions();
  void add_help_actions();

  void show_title();

  Session& session_;
  FieldView* view_;
  StatusLine* status_line_;
  PlotPanel* plots_;
  QToolBar* toolbar_;
  FileCommands files_;
  QList<QDockWidget*> docks_;
};

}  // namespace yeewave::gui
