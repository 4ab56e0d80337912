#include "app/gui/look/theme.hpp"

#include <QApplication>

#include "app/gui/text.hpp"

namespace yeewave::gui {
namespace {

QPalette palette_for(Theme theme) {
  const Inks& ink = inks(theme);
  const bool dark = theme == Theme::dark;
  const QColor panel(dark ? 0x1f2229 : 0xf3f5f7);
  QPalette palette(QColor(dark ? 0x2b2f38 : 0xfcfdfe), panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, ink.text);
    palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x69717d : 0x9aa3ad));
  }
  palette.setColor(QPalette::Base, ink.page);
  palette.setColor(QPalette::AlternateBase, panel);
  palette.setColor(QPalette::ToolTipBase, ink.page);
  palette.setColor(QPalette::PlaceholderText, ink.faint_text);
  palette.setColor(QPalette::Mid, ink.rule);
  palette.setColor(QPalette::Midlight, QColor(dark ? 0x323741 : 0xdde2e7));
  palette.setColor(QPalette::Highlight, ink.accent);
  palette.setColor(QPalette::HighlightedText, ink.page);
  palette.setColor(QPalette::Link, ink.accent);
  return palette;
}

/// Fills in the colours that a palette has no role for.
QString style_sheet(Theme theme) {
  const bool dark = theme == Theme::dark;
  return QString(resource("resources/window.qss"))
      .replace("@faint", QColor(inks(theme).faint_text).name())
      .replace("@chosen", QColor::fromRgba(with_alpha(inks(theme).accent, 0.2)).name(QColor::HexArgb))
      .replace("@error", dark ? "#ff8a80" : "#c0271d")
      .replace("@warning", dark ? "#e8b750" : "#8a5a00");
}

}  // namespace

void apply_theme(std::optional<Theme> theme) {
  // The desktop's palette can be read only until it has been replaced.
  static const Theme desktop = theme_of(QApplication::palette());
  qApp->setStyleSheet({});
  QApplication::setStyle("Fusion");
  QApplication::setPalette(palette_for(theme.value_or(desktop)));
  qApp->setStyleSheet(style_sheet(theme.value_or(desktop)));
}

Theme theme_of(const QPalette& palette) {
  return palette.color(QPalette::Window).lightnessF() < 0.5 ? Theme::dark : Theme::light;
}

}  // namespace yeewave::gui
