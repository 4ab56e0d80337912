#include "app/gui/panels/property_panel.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include "app/gui/look/labels.hpp"
#include "app/gui/panels/value_field.hpp"
#include "app/gui/text.hpp"

namespace yeewave::gui {

PropertyPanel::PropertyPanel(Session& session)
    : session_(session), heading_(plain_label()), invitation_(paragraph("faint")), form_(new QWidget) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 2, 12, 8);
  column->addWidget(heading_);
  column->addWidget(invitation_);
  column->addWidget(form_);
  column->addStretch();

  Document* document = &session.document();
  for (const auto signal : {&Document::edited, &Document::selection_changed}) {
    connect(document, signal, this, &PropertyPanel::show_selection);
  }
}

void PropertyPanel::show_selection() {
  const std::optional<ObjectRef> object = session_.document().sole_selection();
  const bool same_object = std::exchange(object_, object) == object;
  invitation_->setVisible(!object);
  form_->setVisible(object.has_value());
  heading_->setVisible(object.has_value());
  const std::size_t count = session_.document().selection().size();
  invitation_->setText(count > 1
                           ? tr("%1 objects are selected.").arg(count)
                           : tr("Choose a tool and draw in the field, or select an object to change it."));
  if (!object) return;
  const QString type = qt(object_type(*session_.document().scene(), *object)).replace('_', ' ');
  heading_->setText(type.left(1).toUpper() + type.mid(1));

  // The form is kept where it can be, and the keyboard's focus with it.
  const std::vector<Property> list = properties(*session_.document().scene(), *object);
  const auto is_alike = [](const Property& a, const Property& b) {
    return a.path == b.path && a.choices == b.choices;
  };
  if (!same_object || !std::ranges::equal(list, shown_, is_alike)) build_form(*object, list);
  for (std::size_t n = 0; n < list.size(); ++n) rows_[n](qt(list[n].text));
}

void PropertyPanel::build_form(ObjectRef object, const std::vector<Property>& list) {
  // One of the old form's editors may be what made this change.
  QWidget* old = std::exchange(form_, new QWidget);
  if (old->isAncestorOf(window()->focusWidget())) Q_EMIT done_typing();
  delete layout()->replaceWidget(old, form_);
  old->setParent(nullptr);
  old->deleteLater();

  auto* rows = new QFormLayout(form_);
  rows->setContentsMargins({});
  rows->setVerticalSpacing(4);
  shown_ = list;
  rows_.clear();
  for (const Property& property : list) {
    QWidget* editor = make_editor(object, property);
    editor->setToolTip((qt(property.help) + "\n" + qt(property.form)).trimmed());
    QLabel* title = plain_label("faint", qt(property.title));
    title->setMinimumWidth(76);
    rows->addRow(title, editor);
    title->setBuddy(editor);
  }
}

QWidget* PropertyPanel::make_editor(ObjectRef object, const Property& property) {
  const auto commit = [this, object, path = property.path,
                       title = qt(property.title).toLower()](const QString& text) {
    // A field that is going away loses the focus, and reports that as the end of an edit.
    if (session_.document().sole_selection() != object) return;
    session_.document().change(tr("Set %1").arg(title),
                               [&](Scene& scene) { set_property(scene, object, path, text.toStdString()); });
  };
  if (property.choices.empty()) {
    auto* field = new ValueField(commit);
    field->editor()->setPlaceholderText(qt(property.form));
    field->editor()->setObjectName(qt(property.path));
    rows_.emplace_back([field](const QString& text) { field->show_value(text); });
    return field;
  }
  auto* box = new QComboBox;
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setObjectName(qt(property.path));
  for (const std::string& choice : property.choices) box->addItem(qt(choice));
  connect(box, &QComboBox::textActivated, this, [this, commit](const QString& text) {
    session_.attempt([&] { commit(text); });
    show_selection();
  });
  rows_.emplace_back([box](const QString& text) { box->setCurrentText(text); });
  return box;
}

void PropertyPanel::begin_typing() {
  if (auto* first = form_->findChild<QLineEdit*>()) first->setFocus(Qt::ShortcutFocusReason);
}

void PropertyPanel::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
    return QWidget::keyPressEvent(event);
  Q_EMIT done_typing();
}

}  // namespace yeewave::gui
