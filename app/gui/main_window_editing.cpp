// The menus that change the scene.
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

#include "app/gui/actions.hpp"
#include "app/gui/main_window.hpp"
#include "app/gui/panels/status_line.hpp"
#include "app/gui/tools/draw_tool.hpp"
#include "core/live/edits.hpp"

namespace yeewave::gui {
namespace {

struct ToolEntry {
  const char* icon;
  const char* text;
  const char* keys;
  Motif motif;
};

const std::vector<ToolEntry> kShapeTools{{"rectangle", "Rectangle", "B", {ShapeType::rectangle}},
                                         {"circle", "Circle", "C", {ShapeType::circle}},
                                         {"ring", "Ring", "O", {ShapeType::ring}},
                                         {"ellipse", "Ellipse", "E", {ShapeType::ellipse}},
                                         {"polygon", "Polygon", "Y", {ShapeType::polygon}},
                                         {"path", "Waveguide", "U", {ShapeType::path}},
                                         {"wall", "Freehand Wall", "W", {ShapeType::path, true}}};

const std::vector<ToolEntry> kSourceTools{{"source", "Point Source", "S", {SourceType::point}},
                                          {"line", "Line Source", "L", {SourceType::line}},
                                          {"plane_wave", "Plane Wave", "Shift+W", {SourceType::plane_wave}},
                                          {"beam", "Beam", "Shift+B", {SourceType::beam}},
                                          {"mode", "Mode Source", "Shift+S", {SourceType::mode}}};

const std::vector<ToolEntry> kMonitorTools{{"probe", "Probe", "P", {MonitorType::probe}},
                                           {"flux", "Flux", "X", {MonitorType::flux}},
                                           {"resonances", "Resonances", "Q", {MonitorType::resonances}},
                                           {"field", "Field Monitor", "I", {MonitorType::field}},
                                           {"mode", "Mode Monitor", "Shift+M", {MonitorType::mode}},
                                           {"scattering", "Scattering", "Shift+C", {MonitorType::scattering}},
                                           {"orders", "Diffraction Orders", "Shift+O", {MonitorType::orders}},
                                           {"far_field", "Far Field", "Shift+F", {MonitorType::far_field}}};

bool is_listed(ObjectRef object) {
  return object.kind != ObjectKind::domain && object.kind != ObjectKind::run;
}

Selection all_placed(const Scene& scene) {
  Selection all;
  for (const ObjectKind kind : {ObjectKind::shape, ObjectKind::source, ObjectKind::monitor})
    std::ranges::copy(objects_of(scene, kind), std::back_inserter(all));
  return all;
}

/// Adds the entries of the Edit menu.
struct EditMenu {
  Session& session;
  QMenu* menu;
  Document& document = session.document();

  /// An undoable command. `edit` is given the selection, and returns the next.
  QAction* command(const QString& text, const QKeySequence& keys,
                   const std::function<Selection(Scene&, const Selection&)>& edit) const {
    return add(menu, text, keys, [self = *this, title = QString(text).remove('&'), edit] {
      if (self.document.in_gesture()) return;
      self.session.attempt([&] {
        self.document.revise(title, [&](Scene& scene) { return edit(scene, self.document.selection()); });
      });
    });
  }

  /// Offers the action only while the first of the selected objects suits it.
  QAction* needing(bool (*suits)(ObjectRef), QAction* action) const {
    action->setEnabled(false);
    QObject::connect(&document, &Document::selection_changed, action, [&chosen = document, suits, action] {
      action->setEnabled(!chosen.selection().empty() && suits(chosen.selection().front()));
    });
    return action;
  }
};

void copy(const Scene& scene, const Selection& objects) {
  QGuiApplication::clipboard()->setText(QString::fromStdString(copy_objects(scene, objects)));
}

Selection erase(Scene& scene, const Selection& objects) {
  remove_objects(scene, objects);
  return {};
}

}  // namespace

void MainWindow::add_edit_actions() {
  Document* document = &session_.document();
  QMenu* menu = menuBar()->addMenu(tr("&Edit"));
  QAction* undo = with_icon("undo", document->history().createUndoAction(this));
  QAction* redo = with_icon("redo", document->history().createRedoAction(this));
  undo->setShortcuts(QKeySequence::Undo);
  redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
  menu->addActions({undo, redo});
  menu->addSeparator();
  const qsizetype first_for_objects = menu->actions().size();

  const EditMenu edit{session_, menu};
  edit.needing(is_listed,
               edit.command(tr("Cu&t"), QKeySequence::Cut, [](Scene& scene, const Selection& objects) {
                 copy(scene, objects);
                 return erase(scene, objects);
               }));
  edit.needing(is_listed, add(menu, tr("&Copy"), QKeySequence::Copy,
                              [document] { copy(*document->scene(), document->selection()); }));
  edit.command(tr("&Paste"), QKeySequence::Paste, [](Scene& scene, const Selection& /*objects*/) {
    return paste_objects(scene, QGuiApplication::clipboard()->text().toStdString());
  });
  edit.needing(is_listed,
               edit.command(tr("D&uplicate"), tr("Ctrl+D"), [](Scene& scene, const Selection& objects) {
                 return paste_objects(scene, copy_objects(scene, objects));
               }));
  QAction* remove =
      edit.needing(is_listed, with_icon("delete", edit.command(tr("&Delete"), QKeySequence::Delete, erase)));
  remove->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace});
  menu->addSeparator();

  const auto is_shape = [](ObjectRef object) { return object.kind == ObjectKind::shape; };
  for (const bool upward : {true, false}) {
    edit.needing(is_shape,
                 edit.command(upward ? tr("R&aise") : tr("Lo&wer"), upward ? tr("Ctrl+]") : tr("Ctrl+["),
                              [upward](Scene& scene, const Selection& objects) {
                                return Selection{restack(scene, objects.front(), upward)};
                              }));
  }
  edit.needing(is_listed,
               edit.command(tr("&Lattice"), tr("Ctrl+L"), [](Scene& scene, const Selection& objects) {
                 for (const ObjectRef object : objects) toggle_lattice(scene, object);
                 return objects;
               }));
  edit.needing(
      [](ObjectRef object) { return object.kind == ObjectKind::shape || object.kind == ObjectKind::domain; },
      edit.command(tr("Edit &Material"), tr("Ctrl+M"), [](Scene& scene, const Selection& objects) {
        return Selection{own_material(scene, objects.front())};
      }));
  auto* object_menu = new QMenu(this);
  object_menu->addActions(menu->actions().mid(first_for_objects));
  connect(view_, &FieldView::object_menu_requested, object_menu,
          [=](const QPoint& at) { object_menu->popup(at); });

  edit.command(tr("&New Material"), tr("Ctrl+Shift+M"),
               [](Scene& scene, const Selection& /*objects*/) { return Selection{add_material(scene)}; });
  menu->addSeparator();
  add(menu, tr("&Select All"), QKeySequence::SelectAll,
      [document] { document->select(all_placed(*document->scene())); });
  toolbar_->addActions({undo, redo});
  toolbar_->addSeparator();
}

void MainWindow::add_tool_actions() {
  QMenu* menu = menuBar()->addMenu(tr("&Tools"));
  auto* group = new QActionGroup(this);
  const auto add_tool = [&](QMenu* to, const QString& name, const QString& text, const QString& keys,
                            const std::shared_ptr<Tool>& tool) {
    return with_icon(name, one_of(group, add(to, text, keys, [this, tool] {
                                    view_->set_tool(tool);
                                    view_->setFocus();
                                    status_line_->set_hint(tool->hint());
                                  })));
  };
  Document& document = session_.document();
  toolbar_->addAction(add_tool(menu, "select", tr("Se&lect"), "V", std::make_shared<SelectTool>(document)));

  // A family's button stands for the one of its tools that was used last.
  const auto add_family = [&](const QString& title, const std::vector<ToolEntry>& entries) {
    QMenu* family = menu->addMenu(title);
    auto* button = new QToolButton;
    button->setMenu(family);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolbar_->addWidget(button);
    for (const ToolEntry& entry : entries) {
      QAction* action = add_tool(family, entry.icon, tr(entry.text), entry.keys,
                                 std::make_shared<DrawTool>(document, entry.motif, tr(entry.text)));
      action->setIconText(QString(title).remove('&'));
      action->setIconVisibleInMenu(true);
      connect(action, &QAction::triggered, button, [=] { button->setDefaultAction(action); });
    }
    button->setDefaultAction(family->actions().front());
    return button->defaultAction();
  };
  add_family(tr("S&hape"), kShapeTools);
  add_family(tr("&Source"), kSourceTools)->trigger();
  add_family(tr("&Monitor"), kMonitorTools);
  toolbar_->addSeparator();

  menu->addSeparator();
  QAction* snap = add(menu, tr("Snap to a &Grid"), Qt::Key_G, [] {});
  snap->setCheckable(true);
  connect(snap, &QAction::toggled, view_, &FieldView::set_snapping);
  snap->setChecked(true);
}

}  // namespace yeewave::gui
