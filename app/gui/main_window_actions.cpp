// The menus for files, the run and the view.
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "app/gui/actions.hpp"
#include "app/gui/field/subject_actions.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/main_window.hpp"
#include "app/gui/panels/plot_panel.hpp"
#include "app/gui/panels/speed_control.hpp"
#include "app/gui/sweep/sweep_window.hpp"

namespace yeewave::gui {
namespace {

constexpr double kZoomStep = 1.5;

void add_theme_menu(QMenu* parent) {
  QMenu* menu = parent->addMenu(QObject::tr("&Theme"));
  auto* group = new QActionGroup(menu);
  const auto add_theme = [&](const QString& text, const QString& key, std::optional<Theme> theme) {
    QAction* action = one_of(group, add(menu, text, {}, [key, theme] {
                               apply_theme(theme);
                               QSettings().setValue("theme", key);
                             }));
    if (QSettings().value("theme").toString() != key) return;
    action->setChecked(true);
    apply_theme(theme);
  };
  add_theme(QObject::tr("As the &Desktop"), "", {});
  add_theme(QObject::tr("&Light"), "light", Theme::light);
  add_theme(QObject::tr("Dar&k"), "dark", Theme::dark);
}

}  // namespace

void MainWindow::add_file_actions() {
  QMenu* menu = menuBar()->addMenu(tr("&File"));
  add(menu, tr("&New"), QKeySequence::New, [this] { files_.start_empty(); });
  toolbar_->addAction(
      with_icon("open", add(menu, tr("&Open..."), QKeySequence::Open, [this] { files_.open(); })));
  toolbar_->addAction(
      with_icon("gallery", add(menu, tr("&Gallery..."), tr("Ctrl+G"), [this] { files_.open_gallery(); })));
  QMenu* recent = menu->addMenu(tr("Open &Recent"));
  recent->setObjectName("recent");
  const auto list_recent = [this, recent] {
    // One of the entries may be what is at work now.
    for (QAction* old : recent->actions()) {
      recent->removeAction(old);
      old->deleteLater();
    }
    for (const QString& name : FileCommands::recent_files()) {
      add(recent, QString(name).replace('&', "&&"), {}, [this, name] { files_.open_named(name); });
    }
    recent->setEnabled(!recent->isEmpty());
  };
  connect(&session_.document(), &Document::file_changed, recent, list_recent);
  list_recent();
  toolbar_->addAction(
      with_icon("save", add(menu, tr("&Save"), QKeySequence::Save, [this] { files_.save(); })));
  add(menu, tr("Save &As..."), tr("Ctrl+Shift+S"), [this] { files_.save_as(); });
  menu->addSeparator();

  add(menu, tr("&Import an Image..."), tr("Ctrl+I"), [this] { files_.import_image(); });
  QMenu* exports = menu->addMenu(tr("&Export"));
  add(exports, tr("Picture as &PNG..."), tr("Ctrl+E"), [this] { files_.export_png(); });
  add(exports, tr("Field and Monitors as &HDF5..."), tr("Ctrl+Shift+E"), [this] { files_.export_hdf5(); });
  add(exports, tr("Field as &CSV..."), tr("Ctrl+Alt+E"), [this] { files_.export_csv(); });
  add(exports, tr("&Video as MP4..."), tr("Ctrl+Shift+V"), [this] { files_.export_video(); });
  exports->addSeparator();
  add(exports, tr("P&lot as CSV, PNG or PDF..."), tr("Ctrl+Shift+P"),
      [this] { files_.export_plot([this](const std::filesystem::path& file) { plots_->save(file); }); });
  add_button(toolbar_, with_icon("export", exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);
  menu->addSeparator();
  add(menu, tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
  toolbar_->addSeparator();
}

void MainWindow::add_run_actions() {
  QMenu* menu = menuBar()->addMenu(tr("&Run"));
  QAction* play = with_icon(
      "pause", add(menu, tr("&Pause"), Qt::Key_Space, [this] { session_.set_playing(!session_.playing()); }));
  QAction* step = with_icon("step", add(menu, tr("&Step"), Qt::Key_Period, [this] {
                              session_.set_playing(false);
                              session_.run().step();
                            }));
  QAction* reset = with_icon("reset", add(menu, tr("&Reset"), Qt::Key_R, [this] { session_.run().reset(); }));
  menu->addSeparator();

  auto* speed = new SpeedControl(session_);
  add(menu, tr("S&lower"), Qt::Key_BracketLeft, [speed] { speed->nudge(-1); });
  add(menu, tr("&Faster"), Qt::Key_BracketRight, [speed] { speed->nudge(1); });
  QAction* flat_out = with_icon("flat-out", add(menu, tr("Flat &Out"), Qt::Key_F, [this, speed] {
                                  speed->set_flat_out(session_.speed() != kFlatOut);
                                }));
  flat_out->setCheckable(true);
  QAction* measure = with_icon("measure", add(menu, tr("&Measure"), Qt::Key_M,
                                              [this] { session_.set_measuring(!session_.measuring()); }));
  measure->setCheckable(true);
  measure->setToolTip(tr("Run a pulse flat out after each edit, and plot what the monitors read  (M)"));
  auto* sweeps = new SweepWindow(session_, files_, this);
  QAction* sweep =
      with_icon("sweep", add(menu, tr("S&weep..."), tr("Ctrl+R"), [sweeps] { sweeps->bring_up(); }));
  sweep->setToolTip(tr("Sweep: run the scene over a range of any of its keys  (Ctrl+R)"));

  connect(&session_, &Session::controls_changed, this, [this, play, flat_out, measure] {
    measure->setChecked(session_.measuring());
    play->setIcon(icon(session_.playing() ? "pause" : "play"));
    set_text(play, session_.playing() ? tr("&Pause") : tr("&Play"));
    flat_out->setChecked(session_.speed() == kFlatOut);
  });
  toolbar_->addActions({play, step, reset});
  toolbar_->addWidget(speed);
  toolbar_->addAction(flat_out);
  add_button(toolbar_, measure)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  toolbar_->addAction(sweep);
  toolbar_->addSeparator();
}

void MainWindow::add_view_actions() {
  QMenu* menu = menuBar()->addMenu(tr("&View"));
  add_subject_actions(menu, toolbar_, *view_, session_);
  menu->addSeparator();
  add(menu, tr("Zoom &In"), {}, [this] {
    view_->zoom(kZoomStep);
  })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
  add(menu, tr("Zoom &Out"), QKeySequence::ZoomOut, [this] { view_->zoom(1 / kZoomStep); });
  toolbar_->addAction(
      with_icon("fit", add(menu, tr("&Fit the Domain"), tr("Ctrl+0"), [this] { view_->fit(); })));
  menu->addSeparator();
  for (QDockWidget* dock : docks_) menu->addAction(dock->toggleViewAction());
  menu->addSeparator();
  add_theme_menu(menu);
}

void MainWindow::add_help_actions() {
  add(menuBar()->addMenu(tr("&Help")), tr("&About yeewave"), {}, [this] {
    QMessageBox::about(
        this, tr("About yeewave"),
        tr("yeewave %1\nA live 2D FDTD simulator, on CUDA, OpenCL and OpenMP.").arg(YEEWAVE_VERSION));
  });
}

}  // namespace yeewave::gui
