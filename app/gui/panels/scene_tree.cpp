#include "app/gui/panels/scene_tree.hpp"

#include <QDropEvent>
#include <QScopedValueRollback>

#include <algorithm>

#include "app/gui/look/icons.hpp"
#include "app/gui/text.hpp"
#include "core/live/edits.hpp"
#include "core/live/properties.hpp"

namespace yeewave::gui {
namespace {

Selection in_listed_order(const Scene& scene) {
  Selection all{{ObjectKind::domain}, {ObjectKind::run}};
  for (const ObjectKind kind :
       {ObjectKind::shape, ObjectKind::source, ObjectKind::monitor, ObjectKind::material}) {
    Selection objects = objects_of(scene, kind);
    if (kind == ObjectKind::shape) std::ranges::reverse(objects);
    all.append_range(objects);
  }
  return all;
}

}  // namespace

SceneTree::SceneTree(Document& document) : document_(document) {
  setAccessibleName(tr("Scene"));
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setIndentation(0);
  setSelectionMode(ExtendedSelection);
  setDragDropMode(InternalMove);
  connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
    if (is_showing_) return;
    Selection chosen;
    for (const auto& [item, object] : rows_) {
      if (item->isSelected()) chosen.push_back(object);
    }
    document_.select(chosen);
  });
  for (const auto signal : {&Document::replaced, &Document::edited})
    connect(&document, signal, this, &SceneTree::show_scene);
  connect(&document, &Document::selection_changed, this, &SceneTree::show_selection);
}

void SceneTree::show_scene() {
  const Scene& scene = *document_.scene();
  const Selection objects = in_listed_order(scene);
  std::vector<std::string> listed;
  for (const ObjectRef object : objects) {
    const std::string type = object_type(scene, object);
    listed.insert(listed.end(), {type == "point" ? "source" : type, object_title(scene, object)});
  }
  if (listed == listed_) return;
  listed_ = std::move(listed);

  const QScopedValueRollback showing(is_showing_, true);
  clear();
  rows_.clear();
  const QStringList headings{tr("Sources"), tr("Monitors"), tr("Shapes"), tr("Materials")};
  QFont heading_font = font();
  heading_font.setWeight(QFont::DemiBold);
  QTreeWidgetItem* parent = invisibleRootItem();
  for (std::size_t n = 0; n < objects.size(); ++n) {
    const QString heading = headings.value(static_cast<int>(objects[n].kind));
    if (!heading.isEmpty() && heading != parent->text(0)) {
      parent = new QTreeWidgetItem(this, {heading});
      parent->setFlags(Qt::ItemIsEnabled);
      parent->setFont(0, heading_font);
    }
    auto* item = new QTreeWidgetItem(parent, {qt(listed_[2 * n + 1])});
    item->setIcon(0, icon(qt(listed_[2 * n])));
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                   (objects[n].kind == ObjectKind::shape ? Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled
                                                         : Qt::ItemFlags{}));
    rows_.emplace_back(item, objects[n]);
  }
  expandAll();
  show_selection();
}

void SceneTree::show_selection() {
  const QScopedValueRollback showing(is_showing_, true);
  for (const auto& [item, object] : rows_) {
    item->setSelected(std::ranges::contains(document_.selection(), object));
    if (object == document_.sole_selection()) scrollToItem(item);
  }
}

std::optional<ObjectRef> SceneTree::object_of(const QTreeWidgetItem* item) const {
  const auto row = std::ranges::find_if(rows_, [item](const auto& each) { return each.first == item; });
  return row == rows_.end() ? std::nullopt : std::optional(row->second);
}

void SceneTree::dropEvent(QDropEvent* event) {
  // The document moves the rows, so the view must not.
  event->setDropAction(Qt::IgnoreAction);
  stopAutoScroll();
  setState(NoState);
  const std::optional<ObjectRef> target = object_of(itemAt(event->position().toPoint()));
  std::optional<ObjectRef> shape = document_.sole_selection();
  if (!target || !shape || target->kind != ObjectKind::shape || shape->kind != ObjectKind::shape) return;
  document_.revise(tr("Reorder"), [&](Scene& scene) {
    while (shape != target) shape = restack(scene, *shape, shape->index < target->index);
    return Selection{*shape};
  });
}

}  // namespace yeewave::gui
