#pragma once

#include <QObject>
#include <QUndoStack>
#include <filesystem>
#include <functional>

#include "core/live/news.hpp"
#include "core/view/markers.hpp"

namespace yeewave::gui {

/// The scene being edited, its file, what is selected in it, and the history of changes.
class Document : public QObject {
  Q_OBJECT

 public:
  Document();

  const ScenePtr& scene() const { return state_.scene; }
  const Selection& selection() const { return state_.selection; }
  /// None unless exactly one object is selected.
  std::optional<ObjectRef> sole_selection() const;
  /// Empty until the scene has been saved.
  const std::filesystem::path& file() const { return file_; }
  QUndoStack& history() { return history_; }

  /// Another scene, with no history.
  void replace(ScenePtr scene, std::filesystem::path file, bool is_saved);
  /// Throws, and then the file is as it was.
  void save(const std::filesystem::path& file);
  void select(Selection objects);

  /// Every change is made here, to a copy of the scene, and can be undone under `title`. If `edit` throws, or
  /// its result is not a valid scene, the exception passes on and nothing has changed.
  void change(const QString& title, const std::function<void(Scene&)>& edit);
  /// The same for an edit that says what is selected after it. In a gesture it starts from the scene as the
  /// gesture found it, so that it replaces the edits before it.
  void revise(const QString& title, const std::function<Selection(Scene&)>& edit);
  /// Makes the latest change end at `scene` instead, and forgets it if that is where it began.
  void amend(ScenePtr scene);

  /// The changes between these two are one step of the history.
  void begin_gesture();
  void end_gesture();
  /// Ends the gesture, and takes its changes back.
  void cancel_gesture();
  bool in_gesture() const { return before_gesture_ != nullptr; }
  /// It rises with each new step of the history.
  int step_number() const { return step_number_; }

 Q_SIGNALS:
  void replaced();
  /// By a change, an undo or a redo.
  void edited();
  void selection_changed();
  void file_changed();

 private:
  struct State {
    ScenePtr scene;
    Selection selection;
  };
  class Command;

  void commit(const QString& title, State state);
  State keeping_selection(ScenePtr scene) const;
  void restore(const State& state);

  State state_;
  std::filesystem::path file_;
  QUndoStack history_;
  /// Commands with the same number merge.
  int step_number_ = 0;
  ScenePtr before_gesture_;
};

}  // namespace yeewave::gui
