#pragma once

#include <QTreeWidget>

#include "app/gui/document.hpp"

namespace yeewave::gui {

/// Lists all that can be selected. A shape covers those listed under it, and can be dragged to another place.
class SceneTree : public QTreeWidget {
 public:
  explicit SceneTree(Document& document);

 protected:
  void dropEvent(QDropEvent* event) override;

 private:
  void show_scene();
  void show_selection();
  std::optional<ObjectRef> object_of(const QTreeWidgetItem* item) const;

  Document& document_;
  std::vector<std::pair<QTreeWidgetItem*, ObjectRef>> rows_;
  /// The type and the title of each row.
  std::vector<std::string> listed_;
  bool is_showing_ = false;
};

}  // namespace yeewave::gui
