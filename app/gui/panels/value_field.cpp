#include "app/gui/panels/value_field.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

#include "app/gui/look/labels.hpp"
#include "app/gui/text.hpp"

namespace yeewave::gui {

ValueField::ValueField(std::function<void(const QString&)> commit)
    : commit_(std::move(commit)), editor_(new QLineEdit), error_(paragraph("error")) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  column->addWidget(editor_);
  column->addWidget(error_);
  error_->hide();
  setFocusProxy(editor_);
  connect(editor_, &QLineEdit::editingFinished, this, &ValueField::submit);
}

void ValueField::show_value(const QString& value) {
  value_ = value;
  // This also empties the editor's own history, so that Undo goes to the document.
  editor_->setText(value);
  if (!editor_->hasFocus()) editor_->setCursorPosition(0);
  error_->hide();
  set_flag(editor_, "refused", false);
}

void ValueField::submit() {
  try {
    // The text is rounded, so reading it back untouched would change the value.
    if (editor_->text() != value_) commit_(editor_->text());
    show_value(value_);
  } catch (const std::exception& error) {
    // The message may start with the key, which the field's label has said already.
    const QString fault = QString(error.what()).remove(QRegularExpression(R"(^[\w.]+: )"));
    error_->setText(
        QObject::tr("%1 It is still %2.")
            .arg(sentence(fault.toStdString()), value_.isEmpty() ? QObject::tr("empty") : value_));
    error_->show();
    set_flag(editor_, "refused", true);
  }
}

void ValueField::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) show_value(value_);
  // The panel hears of Enter only if the value was taken.
  event->setAccepted(!error_->isHidden());
}

}  // namespace yeewave::gui
