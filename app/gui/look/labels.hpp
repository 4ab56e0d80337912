// Widgets as resources/window.qss styles them.
#pragma once

#include <QLabel>
#include <QStyle>
#include <QVariant>

namespace yeewave::gui {

/// A label that never reads markup in its text, which may come from a scene or a driver.
inline QLabel* plain_label(const char* role = "", const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setProperty("role", role);
  return label;
}

/// One that wraps, and never widens its panel.
inline QLabel* paragraph(const char* role, const QString& text = {}) {
  QLabel* label = plain_label(role, text);
  label->setWordWrap(true);
  label->setMinimumWidth(1);
  return label;
}

/// Sets a property that the style sheet selects on, which Qt does not notice by itself.
inline void set_flag(QWidget* widget, const char* name, bool on) {
  if (widget->property(name).toBool() == on) return;
  widget->setProperty(name, on);
  for (QWidget* each : widget->findChildren<QWidget*>() + QList{widget}) {
    each->style()->polish(each);
    each->update();
  }
}

}  // namespace yeewave::gui
