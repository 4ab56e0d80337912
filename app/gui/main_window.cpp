#include "app/gui/main_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QToolBar>

#include "app/gui/look/icons.hpp"
#include "app/gui/look/labels.hpp"
#include "app/gui/panels/banner.hpp"
#include "app/gui/panels/device_panel.hpp"
#include "app/gui/panels/plot_panel.hpp"
#include "app/gui/panels/property_panel.hpp"
#include "app/gui/panels/scene_tree.hpp"
#include "app/gui/panels/status_line.hpp"
#include "app/gui/text.hpp"
#include "core/live/settling.hpp"

namespace yeewave::gui {
namespace {

constexpr int kSideWidth = 270;

QScrollArea* scrolling(QWidget* panel) {
  auto* area = new QScrollArea;
  area->setWidget(panel);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setMinimumWidth(kSideWidth - 30);
  return area;
}

}  // namespace

MainWindow::MainWindow(Session& session, Drawing drawing)
    : session_(session),
      view_(new FieldView(session, drawing)),
      status_line_(new StatusLine(session)),
      plots_(new PlotPanel(session)),
      toolbar_(addToolBar(tr("Toolbar"))),
      files_(session, *view_) {
  setWindowIcon(icon("yeewave"));
  setCentralWidget(view_);
  setStatusBar(status_line_);
  setContextMenuPolicy(Qt::NoContextMenu);
  setAcceptDrops(true);
  toolbar_->setObjectName("toolbar");
  toolbar_->setMovable(false);
  toolbar_->setIconSize({20, 20});
  resize(QSize(1440, 900).boundedTo(0.94 * screen()->availableSize()));

  add_docks();
  add_file_actions();
  add_edit_actions();
  add_tool_actions();
  add_run_actions();
  add_view_actions();
  add_help_actions();

  Document* document = &session.document();
  auto* banner = new Banner(view_);
  connect(&session, &Session::noticed, banner, &Banner::announce);
  // A complaint about one edit is out of date after the next.
  connect(document, &Document::edited, banner, &QWidget::hide);
  connect(&files_, &FileCommands::opening, banner, &QWidget::hide);
  connect(view_, &FieldView::pointed, status_line_, &StatusLine::set_readout);
  connect(document, &Document::file_changed, this, &MainWindow::show_title);
  connect(&document->history(), &QUndoStack::cleanChanged, this, &MainWindow::show_title);
  show_title();
  view_->setFocus();
}

void MainWindow::add_docks() {
  setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  auto* properties = new PropertyPanel(session_);
  QLabel* warnings = paragraph("warning");
  warnings->setObjectName("warnings");
  warnings->setAlignment(Qt::AlignTop);
  warnings->setContentsMargins(12, 4, 12, 8);
  warnings->setTextInteractionFlags(Qt::TextSelectableByMouse);

  QDockWidget* tree_dock = add_dock(tr("Scene"), new SceneTree(session_.document()), Qt::LeftDockWidgetArea);
  QDockWidget* device_dock =
      add_dock(tr("Devices"), scrolling(new DevicePanel(session_)), Qt::RightDockWidgetArea);
  QDockWidget* property_dock = add_dock(tr("Properties"), scrolling(properties), Qt::LeftDockWidgetArea);
  QDockWidget* warning_dock = add_dock(tr("Warnings"), scrolling(warnings), Qt::RightDockWidgetArea);
  QDockWidget* plot_dock = add_dock(tr("Plots"), plots_, Qt::BottomDockWidgetArea);
  resizeDocks({tree_dock, device_dock}, {kSideWidth, kSideWidth}, Qt::Horizontal);
  resizeDocks({tree_dock, property_dock, device_dock, warning_dock}, {300, 500, 500, 300}, Qt::Vertical);
  restoreGeometry(QSettings().value("geometry").toByteArray());
  restoreState(QSettings().value("layout").toByteArray());
  warning_dock->hide();
  plot_dock->hide();

  connect(properties, &PropertyPanel::done_typing, view_, qOverload<>(&QWidget::setFocus));
  connect(view_, &FieldView::object_double_clicked, properties, [=] {
    property_dock->show();
    properties->begin_typing();
  });

  // These two docks come and go with their content, and otherwise stay as the person left them.
  const auto measured = std::make_shared<std::vector<std::string>>();
  connect(&session_, &Session::readings_arrived, this,
          [measured](const Readings& readings) { *measured = readings.warnings; });
  connect(&session_, &Session::status_changed, this, [this, warnings, warning_dock, measured] {
    QStringList lines;
    for (const std::string& warning : session_.status().summary.warnings) lines << sentence(warning);
    for (const std::string& warning : *measured) {
      if (session_.status().progress == 1 || !is_cured_by_time(warning)) lines << sentence(warning);
    }
    lines.removeDuplicates();
    if (lines.join("\n\n") == warnings->text()) return;
    warnings->setText(lines.join("\n\n"));
    warning_dock->setVisible(!lines.empty());
  });
  connect(&session_, &Session::status_changed, this, [this, plot_dock, shown = false]() mutable {
    const Document& document = session_.document();
    const bool wanted = plots_->has_charts();
    // Resizing the field under a drag would pull the object away from the pointer.
    if (!document.in_gesture() && std::exchange(shown, wanted) != wanted) plot_dock->setVisible(wanted);
  });
}

QDockWidget* MainWindow::add_dock(const QString& title, QWidget* content, Qt::DockWidgetArea area) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(title);
  dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
  dock->setTitleBarWidget(plain_label("heading", title.toUpper()));
  dock->setWidget(content);
  addDockWidget(area, dock);
  docks_ << dock;
  return dock;
}

void MainWindow::show_title() {
  setWindowTitle(files_.scene_name() + "[*] – yeewave");
  setWindowModified(!session_.document().history().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(files_.may_leave());
  QSettings().setValue("geometry", saveGeometry());
  QSettings().setValue("layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.size() == 1 && urls.front().isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // A dialog must not keep the program that the file came from waiting.
  QTimer::singleShot(0, this, [this, name = event->mimeData()->urls().value(0).toLocalFile()] {
    name.endsWith(".png", Qt::CaseInsensitive) ? files_.import_named(name) : files_.open_named(name);
  });
}

}  // namespace yeewave::gui
