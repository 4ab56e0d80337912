#pragma once

#include <QDir>
#include <QLockFile>
#include <QThreadPool>

#include "app/gui/session.hpp"

namespace yeewave::gui {

/// Keeps a copy of the document's unsaved changes in a folder, and offers those that other windows left
/// there. The copy is locked for as long as its program lives.
class Recovery : public QObject {
  Q_OBJECT

 public:
  Recovery(Session& session, const QString& folder);

  /// Asks about each copy that was left, the latest first, until one is taken.
  void offer(QWidget* parent);
  /// The person has saved the changes, or chosen to lose them.
  void discard();

 private:
  /// A scene file, and beside it the name of the file that it came from.
  struct Copy {
    explicit Copy(const QString& path_stem);
    QString scene_file() const { return stem + ".toml"; }
    QString origin_file() const { return stem + ".origin"; }
    void remove() const;

    QString stem;
    QLockFile lock;
  };

  void keep();
  void write(const Scene& scene, const std::filesystem::path& origin);
  bool ask_about(const std::shared_ptr<Copy>& copy, QWidget* parent);

  Session& session_;
  QDir folder_;
  Copy own_;
  /// What was taken back stays on the disk until it is in this window's own copy.
  std::shared_ptr<Copy> taken_;
  ScenePtr taken_scene_;
  QTimer delay_;
  /// Only the writer touches it.
  bool has_complained_ = false;
  QThreadPool writer_;
};

}  // namespace yeewave::gui
