#pragma once

#include <QPalette>
#include <optional>

#include "core/view/colours.hpp"

namespace yeewave::gui {

/// Dresses the whole application. With no theme it follows the desktop's.
void apply_theme(std::optional<Theme> theme);

Theme theme_of(const QPalette& palette);

}  // namespace yeewave::gui
