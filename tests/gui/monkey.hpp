#pragma once

#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <random>

#include "app/gui/main_window.hpp"
#include "app/gui/panels/property_panel.hpp"

namespace yeewave::gui {

/// Edits a scene at random with the mouse and the keys. The window must be the active one.
class Monkey {
 public:
  Monkey(MainWindow& window, const Document& document, unsigned seed)
      : window_(window), view_(*window.findChild<FieldView*>()), document_(document), random_(seed) {}

  /// One step of the history at most. It may change nothing, or be refused.
  void edit() {
    view_.setFocus();
    const Scene& scene = *document_.scene();
    if (scene.shapes.size() + scene.sources.size() + scene.monitors.size() > kMostObjects) {
      press("Ctrl+A");
      return press("Del");
    }
    switch (below(6)) {
      case 0: return draw({"B", "C", "O", "E", "Y", "U", "W"});
      case 1: return draw({"S", "L", "Shift+W", "Shift+B", "Shift+S"});
      case 2: return draw({"P", "X", "Q", "I", "Shift+M", "Shift+C", "Shift+O", "Shift+F"});
      case 3: return move();
      case 4:
        return press_one_of({"Del", "Ctrl+D", "Ctrl+L", "Ctrl+]", "Ctrl+[", "Left", "Shift+Up", "Ctrl+M"});
      default: return type();
    }
  }

  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  void press_one_of(const std::vector<const char*>& keys) { press(keys[below(keys.size())]); }

 private:
  static constexpr std::size_t kMostObjects = 12;

  void press(const char* keys) { QTest::keySequence(window_.focusWidget(), QKeySequence(keys)); }

  Vec2 anywhere() {
    const Box frame = view_.viewport().frame();
    return frame.low + 1e-3 * Vec2{below(1000) * frame.size().x, below(1000) * frame.size().y};
  }

  void drag(Vec2 from, Vec2 to) {
    const auto at = [this](Vec2 pixel) { return view_.mapTo(&window_, QPointF(pixel.x, pixel.y).toPoint()); };
    // An object may lie outside the view, where a press could open a menu and wait in it.
    if (!view_.rect().contains(QPointF(from.x, from.y).toPoint())) return;
    QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, at(from));
    for (const Vec2 pixel : {0.5 * (from + to), to}) QTest::mouseMove(window_.windowHandle(), at(pixel));
    QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, at(to));
    press("Return");
  }

  void draw(const std::vector<const char*>& tools) {
    press_one_of(tools);
    const Vec2 from = anywhere();
    drag(from, 0.6 * from + 0.4 * anywhere());
  }

  void move() {
    const Selection objects = objects_of(*document_.scene(), static_cast<ObjectKind>(below(3)));
    if (objects.empty()) return;
    press("V");
    const std::optional<Vec2> place = place_of(*document_.scene(), objects[below(objects.size())]);
    if (place) drag(view_.viewport().to_pixel(*place), anywhere());
  }

  /// Another digit in a value, or nonsense.
  void type() {
    const QList<QLineEdit*> editors = window_.findChild<PropertyPanel*>()->findChildren<QLineEdit*>();
    if (editors.empty() || !document_.sole_selection()) return;
    QLineEdit* editor = editors[below(editors.size())];
    QString text = editor->text();
    if (const qsizetype digit = text.indexOf(QRegularExpression("[1-9]")); digit >= 0)
      text.replace(digit, 1, QString::number(1 + below(9)));
    if (below(4) == 0) text = QStringList{"", "-1", "0", "nan", "1e99", "<b>&", "3 ns", "[1, 2"}[below(8)];
    editor->setFocus();
    editor->setText(text);
    QTest::keyClick(editor, Qt::Key_Return);
    QTest::keyClick(editor, Qt::Key_Escape);
  }

  MainWindow& window_;
  FieldView& view_;
  const Document& document_;
  std::mt19937 random_;
};

}  // namespace yeewave::gui
