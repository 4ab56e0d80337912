#pragma once

#include <QWidget>

#include "app/gui/document.hpp"
#include "core/sweep/variation.hpp"

class QComboBox;
class QLineEdit;

namespace yeewave::gui {

/// One key of a sweep: an object, a key of it, and the values. Any but the first may be left with none, and
/// may be removed.
class KeyRow : public QWidget {
 public:
  KeyRow(const Document& document, const Variation& variation, bool is_first);

  Variation variation() const;
  /// Lists the objects of the scene as it is now, and keeps the choice if it is still there.
  void refresh() { choose(variation().key); }

 private:
  void choose(const std::string& key);
  void list_paths(const QString& wanted);
  void suggest();

  const Document& document_;
  /// What the lists were made from.
  ScenePtr scene_;
  Selection listed_;
  bool is_first_;
  QComboBox* objects_;
  QComboBox* paths_;
  QLineEdit* values_;
};

}  // namespace yeewave::gui
