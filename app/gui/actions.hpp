// Making the entries of menus and of the toolbar.
#pragma once

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <functional>

#include "app/gui/look/icons.hpp"

namespace yeewave::gui {

inline void set_text(QAction* action, const QString& text) {
  action->setText(text);
  const QString keys = action->shortcut().toString(QKeySequence::NativeText);
  action->setToolTip(keys.isEmpty() ? action->iconText() : QString("%1  (%2)").arg(action->iconText(), keys));
}

inline QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& deed) {
  auto* action = new QAction(menu);
  action->setShortcut(keys);
  set_text(action, text);
  QObject::connect(action, &QAction::triggered, menu, deed);
  menu->addAction(action);
  return action;
}

inline QAction* with_icon(const QString& name, QAction* action) {
  action->setObjectName(name);
  action->setIcon(icon(name));
  action->setIconVisibleInMenu(false);
  return action;
}

/// Makes the action one of a set of which one is chosen; at first, the first.
inline QAction* one_of(QActionGroup* group, QAction* action) {
  action->setCheckable(true);
  action->setChecked(group->actions().empty());
  return group->addAction(action);
}

inline QToolButton* add_button(QToolBar* toolbar, QAction* action) {
  toolbar->addAction(action);
  return qobject_cast<QToolButton*>(toolbar->widgetForAction(action));
}

}  // namespace yeewave::gui
