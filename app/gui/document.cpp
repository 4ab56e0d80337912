#include "app/gui/document.hpp"

#include <algorithm>

#include "core/io/replace_file.hpp"
#include "core/live/edits.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave::gui {

/// Scenes are values, so one command that swaps them serves every kind of change.
class Document::Command : public QUndoCommand {
 public:
  Command(Document& document, const QString& title, State after)
      : QUndoCommand(title),
        document_(document),
        number_(document.step_number_),
        before_(document.state_),
        after_(std::move(after)) {}

  int id() const override { return number_; }
  void redo() override { document_.restore(after_); }
  void undo() override { document_.restore(before_); }

  bool mergeWith(const QUndoCommand* later) override {
    after_ = static_cast<const Command*>(later)->after_;
    setObsolete(*after_.scene == *before_.scene);
    return true;
  }

 private:
  Document& document_;
  int number_;
  State before_;
  State after_;
};

Document::Document() : state_{std::make_shared<Scene>(empty_scene())} { history_.setUndoLimit(500); }

void Document::replace(ScenePtr scene, std::filesystem::path file, bool is_saved) {
  state_ = {std::move(scene)};
  file_ = std::move(file);
  before_gesture_.reset();
  history_.clear();
  if (!is_saved) history_.resetClean();
  Q_EMIT replaced();
  Q_EMIT selection_changed();
  Q_EMIT file_changed();
}

void Document::save(const std::filesystem::path& file) {
  save_scene(file, *scene());
  file_ = file;
  history_.setClean();
  Q_EMIT file_changed();
}

std::optional<ObjectRef> Document::sole_selection() const {
  return selection().size() == 1 ? std::optional(selection().front()) : std::nullopt;
}

void Document::select(Selection objects) {
  if (objects == state_.selection) return;
  state_.selection = std::move(objects);
  Q_EMIT selection_changed();
}

void Document::change(const QString& title, const std::function<void(Scene&)>& edit) {
  auto changed = std::make_shared<Scene>(*scene());
  edit(*changed);
  commit(title, keeping_selection(std::move(changed)));
}

void Document::revise(const QString& title, const std::function<Selection(Scene&)>& edit) {
  auto changed = std::make_shared<Scene>(in_gesture() ? *before_gesture_ : *scene());
  Selection selected = edit(*changed);
  commit(title, {std::move(changed), std::move(selected)});
}

void Document::commit(const QString& title, State state) {
  if (*state.scene == *scene()) return select(std::move(state.selection));
  check_scene(*state.scene);
  if (!in_gesture()) ++step_number_;
  history_.push(new Command(*this, title, std::move(state)));
}

void Document::amend(ScenePtr scene) {
  if (*scene != *state_.scene)
    history_.push(new Command(*this, history_.undoText(), keeping_selection(std::move(scene))));
}

void Document::begin_gesture() {
  ++step_number_;
  before_gesture_ = scene();
}

void Document::end_gesture() { before_gesture_.reset(); }

void Document::cancel_gesture() {
  if (in_gesture()) amend(std::exchange(before_gesture_, nullptr));
}

Document::State Document::keeping_selection(ScenePtr scene) const {
  // Taking an object out renumbers the rest, so the selection would slip to its neighbour.
  const bool shrank = std::ranges::any_of(selection(), [&](ObjectRef object) {
    return objects_of(*scene, object.kind).size() < objects_of(*state_.scene, object.kind).size();
  });
  return {std::move(scene), shrank ? Selection{} : selection()};
}

void Document::restore(const State& state) {
  const bool reselected = state.selection != state_.selection;
  state_ = state;
  Q_EMIT edited();
  if (reselected) Q_EMIT selection_changed();
}

}  // namespace yeewave::gui
