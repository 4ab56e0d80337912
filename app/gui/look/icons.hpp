#pragma once

#include <QIcon>

namespace yeewave::gui {

/// A drawing from resources/icons/, in the theme's text colour and sharp at any size.
QIcon icon(const QString& name);

}  // namespace yeewave::gui
