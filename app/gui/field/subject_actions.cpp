#include "app/gui/field/subject_actions.hpp"

#include <QInputDialog>

#include "app/gui/actions.hpp"
#include "app/gui/text.hpp"
#include "core/scene/units.hpp"

namespace yeewave::gui {
namespace {

/// The shader divides by the limit in single precision.
constexpr double kLeastLimit = 1e-30;
constexpr double kGreatestLimit = 1e30;

using Change = std::function<void(Subject&)>;
using Test = std::function<bool(const Subject&)>;

void change(FieldView& view, const Change& how) {
  Subject subject = view.subject();
  how(subject);
  view.set_subject(subject);
}

struct SubjectMenu {
  QMenu* menu;
  FieldView& view;

  QAction* command(const QString& text, const QKeySequence& keys, const Change& how) const {
    return add(menu, text, keys, [&shown = view, how] { change(shown, how); });
  }

  /// Keeps a property of the action true to the subject.
  QAction* following(void (QAction::*set)(bool), const Test& test, QAction* action) const {
    const auto renew = [&shown = view, set, test, action] { (action->*set)(test(shown.subject())); };
    QObject::connect(&view, &FieldView::subject_changed, action, renew);
    renew();
    return action;
  }

  QAction* choice(const QString& text, const QKeySequence& keys, const Change& how, const Test& is_on) const {
    QAction* action = command(text, keys, how);
    action->setCheckable(true);
    return following(&QAction::setChecked, is_on, action);
  }
};

double limit_on_show(const FieldView& view) { return view.frame() ? view.frame()->linear_limit : 1; }

void ask_for_limit(Subject& subject, FieldView& view, Session& session) {
  const Polarization polarization = session.document().scene()->domain.polarization;
  const std::string units = Legend{subject.quantity}.units(polarization, subject.component);
  const QString text = QInputDialog::getText(view.window(), QObject::tr("Set the Scale"),
                                             QObject::tr("The top of the colour bar, in %1").arg(qt(units)),
                                             QLineEdit::Normal, QString::number(limit_on_show(view)));
  if (text.isEmpty()) return;
  session.attempt([&] {
    const double limit = parse_quantity(text.toStdString(), Unit::none);
    if (!(limit >= kLeastLimit && limit <= kGreatestLimit))
      throw std::runtime_error("the scale must end between 1e-30 and 1e30");
    subject.limit = limit;
  });
}

void add_components(const SubjectMenu& entries, QToolBar* toolbar, Document& document) {
  for (const Component component : kComponents) {
    QAction* action = entries.choice(
        {}, Qt::Key_1 + static_cast<int>(component),
        [component](Subject& subject) {
          subject.component = component;
          if (!has_components(subject.quantity)) subject.quantity = Quantity::field;
        },
        [component](const Subject& s) { return s.component == component && has_components(s.quantity); });
    const auto name = [&document, action, component] {
      set_text(action, qt(component_name(document.scene()->domain.polarization, component)));
    };
    for (const auto signal : {&Document::replaced, &Document::edited})
      QObject::connect(&document, signal, action, name);
    name();
    toolbar->addAction(action);
  }
}

void add_quantities(const SubjectMenu& entries, QToolBar* toolbar) {
  const auto add_quantity = [&](const QString& text, const QString& label, Qt::Key key, Quantity quantity) {
    QAction* action = entries.choice(
        text, key, [quantity](Subject& subject) { subject.quantity = quantity; },
        [quantity](const Subject& subject) { return subject.quantity == quantity; });
    if (label.isEmpty()) return;
    action->setIconText(label);
    toolbar->addAction(action);
  };
  add_quantity(QObject::tr("The &Wave"), "±", Qt::Key_4, Quantity::field);
  add_quantity(QObject::tr("Mean I&ntensity"), "⟨I⟩", Qt::Key_5, Quantity::intensity);
  add_quantity(QObject::tr("Per&mittivity"), "ε", Qt::Key_6, Quantity::permittivity);
  add_quantity(QObject::tr("A Field Monitor's &Amplitude"), {}, Qt::Key_7, Quantity::amplitude);
  add_quantity(QObject::tr("A Field Monitor's &Phase"), {}, Qt::Key_8, Quantity::phase);
  const Test reads_monitor = [](const Subject& subject) {
    return subject.quantity == Quantity::amplitude || subject.quantity == Quantity::phase;
  };
  for (const int way : {1, -1}) {
    entries.following(
        &QAction::setEnabled, reads_monitor,
        entries.command(way > 0 ? QObject::tr("Its Next Frequency") : QObject::tr("Its Previous Frequency"),
                        way > 0 ? Qt::Key_PageUp : Qt::Key_PageDown,
                        [way](Subject& subject) { subject.frequency += way; }));
  }
}

void add_options(const SubjectMenu& entries, QToolBar* toolbar, Session& session) {
  FieldView& view = entries.view;
  const auto toggle = [&](const QString& text, Qt::Key key, bool Subject::* option) {
    QAction* action = entries.choice(
        text, key, [option](Subject& subject) { subject.*option = !(subject.*option); },
        [option](const Subject& subject) { return subject.*option; });
    toolbar->addAction(action);
    return action;
  };
  with_icon("flow", toggle(QObject::tr("Power Flow as A&rrows"), Qt::Key_A, &Subject::has_arrows));
  QAction* decibels = toggle(QObject::tr("&Decibels"), Qt::Key_D, &Subject::in_decibels);
  decibels->setIconText("dB");
  QAction* hold = entries.choice(
      QObject::tr("&Hold the Scale"), Qt::Key_H,
      [&view](Subject& subject) {
        subject.limit = subject.limit ? std::nullopt : std::optional(limit_on_show(view));
      },
      [](const Subject& subject) { return subject.limit.has_value(); });
  QAction* set =
      entries.command(QObject::tr("&Set the Scale..."), QObject::tr("Shift+H"),
                      [&view, &session](Subject& subject) { ask_for_limit(subject, view, session); });
  for (QAction* action : {decibels, hold, set})
    entries.following(
        &QAction::setEnabled, [](const Subject& subject) { return has_level(subject.quantity); }, action);
}

}  // namespace

void add_subject_actions(QMenu* menu, QToolBar* toolbar, FieldView& view, Session& session) {
  const SubjectMenu entries{menu, view};
  Document& document = session.document();
  add_components(entries, toolbar, document);
  menu->addSeparator();
  toolbar->addSeparator();
  add_quantities(entries, toolbar);
  menu->addSeparator();
  toolbar->addSeparator();
  add_options(entries, toolbar, session);

  QObject::connect(&document, &Document::replaced, menu,
                   [&view] { change(view, [](Subject& subject) { subject.limit.reset(); }); });
  QObject::connect(&document, &Document::selection_changed, menu, [&view, &document] {
    const std::optional<ObjectRef> object = document.sole_selection();
    if (!object || object->kind != ObjectKind::monitor) return;
    const Monitor& monitor = document.scene()->monitors[object->index];
    if (monitor.type == MonitorType::field)
      change(view, [&](Subject& subject) { subject.monitor = monitor.name; });
  });
}

}  // namespace yeewave::gui
