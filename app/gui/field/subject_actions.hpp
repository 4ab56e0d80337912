#pragma once

#include <QMenu>
#include <QToolBar>

#include "app/gui/field/field_view.hpp"

namespace yeewave::gui {

/// Adds the entries that choose what the view shows, and on what scale.
void add_subject_actions(QMenu* menu, QToolBar* toolbar, FieldView& view, Session& session);

}  // namespace yeewave::gui
