#include "app/gui/sweep/key_row.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include "app/gui/look/icons.hpp"
#include "app/gui/look/labels.hpp"
#include "app/gui/text.hpp"
#include "core/live/properties.hpp"
#include "core/live/sweep_keys.hpp"

namespace yeewave::gui {

KeyRow::KeyRow(const Document& document, const Variation& variation, bool is_first)
    : document_(document),
      is_first_(is_first),
      objects_(new QComboBox),
      paths_(new QComboBox),
      values_(new QLineEdit(qt(variation.values))) {
  QLabel* title = plain_label("faint", is_first ? tr("Vary") : tr("and"));
  title->setFixedWidth(40);
  objects_->setAccessibleName(tr("Object"));
  paths_->setAccessibleName(tr("Key"));
  for (QComboBox* box : {objects_, paths_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(24);
  }
  values_->setObjectName("values");
  values_->setAccessibleName(tr("Values"));
  values_->setToolTip(tr("A range such as 40 mm : 160 mm, or a list such as 2, 4, 9"));
  values_->setPlaceholderText(is_first ? tr("FROM : TO, or A, B, C") : tr("moves with the first key"));
  auto* remove = new QToolButton;
  remove->setIcon(icon("close"));
  remove->setToolTip(tr("Remove this key"));
  QSizePolicy keeps_room = remove->sizePolicy();
  keeps_room.setRetainSizeWhenHidden(true);
  remove->setSizePolicy(keeps_room);

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(title);
  row->addWidget(objects_, 2);
  row->addWidget(paths_, 2);
  row->addWidget(values_, 3);
  row->addWidget(remove);
  remove->setHidden(is_first);

  choose(variation.key);
  connect(remove, &QToolButton::clicked, this, &QObject::deleteLater);
  connect(paths_, &QComboBox::activated, this, &KeyRow::suggest);
  connect(objects_, &QComboBox::activated, this, [this] {
    list_paths(paths_->currentText());
    suggest();
  });
}

Variation KeyRow::variation() const {
  return {(objects_->currentData().toString() + paths_->currentText()).toStdString(),
          values_->text().toStdString()};
}

void KeyRow::choose(const std::string& key) {
  if (std::exchange(scene_, document_.scene()) == document_.scene()) return;
  listed_ = sweepable_objects(*scene_);
  objects_->clear();
  int chosen = 0;
  std::size_t matched = 0;
  for (const ObjectRef object : listed_) {
    const std::string prefix = key_prefix(*scene_, object);
    if (key.starts_with(prefix) && prefix.size() > matched) {
      chosen = objects_->count();
      matched = prefix.size();
    }
    objects_->addItem(qt(object_title(*scene_, object)), qt(prefix));
  }
  objects_->setCurrentIndex(chosen);
  list_paths(qt(key.substr(matched)));
  // The values were meant for a key that has gone.
  if (variation().key != key) suggest();
}

void KeyRow::list_paths(const QString& wanted) {
  paths_->clear();
  for (const std::string& path : sweepable_paths(*scene_, listed_[objects_->currentIndex()]))
    paths_->addItem(qt(path));
  paths_->setCurrentText(wanted);
}

void KeyRow::suggest() {
  if (!is_first_ && values_->text().isEmpty()) return;
  values_->setText(
      qt(suggested_values(*scene_, listed_[objects_->currentIndex()], paths_->currentText().toStdString())));
}

}  // namespace yeewave::gui
