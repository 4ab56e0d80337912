#include "app/gui/recovery.hpp"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

#include "app/gui/text.hpp"
#include "core/io/replace_file.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave::gui {
namespace {

constexpr int kDelayMilliseconds = 1000;

}  // namespace

Recovery::Copy::Copy(const QString& path_stem) : stem(path_stem), lock(path_stem + ".lock") {
  // A lock is then stale only once its process has gone, however old it is.
  lock.setStaleLockTime(0);
}

void Recovery::Copy::remove() const {
  QFile::remove(scene_file());
  QFile::remove(origin_file());
}

Recovery::Recovery(Session& session, const QString& folder)
    : session_(session), folder_(folder), own_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128))) {
  writer_.setMaxThreadCount(1);
  delay_.setSingleShot(true);
  delay_.setInterval(kDelayMilliseconds);
  delay_.callOnTimeout(this, &Recovery::keep);
  for (const auto signal : {&Document::edited, &Document::file_changed}) {
    // Starting it afresh would put the copy off for as long as the edits go on.
    connect(&session.document(), signal, this, [this] {
      if (!delay_.isActive()) delay_.start();
    });
  }
  connect(&session.document(), &Document::replaced, this, [this] {
    if (session_.document().scene() == taken_scene_) keep();
  });
}

void Recovery::keep() {
  Document& document = session_.document();
  if (document.history().isClean()) return writer_.start([this] { own_.remove(); });
  const auto taken = document.scene() == taken_scene_ ? std::exchange(taken_, {}) : nullptr;
  writer_.start([this, scene = document.scene(), origin = document.file(), taken] {
    try {
      write(*scene, origin);
      if (taken) taken->remove();
      has_complained_ = false;
    } catch (const std::exception& error) {
      if (!std::exchange(has_complained_, true))
        Q_EMIT session_.noticed(tr("Unsaved changes would not outlive a crash: %1").arg(qt(error.what())),
                                true);
    }
  });
}

void Recovery::write(const Scene& scene, const std::filesystem::path& origin) {
  QDir().mkpath(folder_.path());
  QFile::setPermissions(folder_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
  if (!own_.lock.isLocked()) own_.lock.tryLock();
  const std::filesystem::path origin_file = to_path(own_.origin_file());
  // At no moment may a scene stand beside the name of another's file.
  if (contents(own_.origin_file()).toStdString() != origin.string()) {
    own_.remove();
    write_text(origin_file, origin.string());
  }
  save_scene(to_path(own_.scene_file()), scene);
}

void Recovery::discard() {
  delay_.stop();
  writer_.waitForDone();
  own_.remove();
}

void Recovery::offer(QWidget* parent) {
  for (const QFileInfo& file : folder_.entryInfoList({QString(32, '?') + ".toml"}, QDir::Files, QDir::Time)) {
    const auto copy = std::make_shared<Copy>(folder_.filePath(file.completeBaseName()));
    if (copy->lock.tryLock() && ask_about(copy, parent)) return;
  }
}

bool Recovery::ask_about(const std::shared_ptr<Copy>& copy, QWidget* parent) {
  const std::filesystem::path origin = contents(copy->origin_file()).toStdString();
  QMessageBox box(
      QMessageBox::NoIcon, tr("Unsaved Changes"),
      tr("yeewave ended without saving the changes made to “%1” up to %2.")
          .arg(origin.empty() ? tr("untitled") : qt_path(origin.filename()),
               QLocale().toString(QFileInfo(copy->scene_file()).lastModified(), QLocale::ShortFormat)),
      QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  box.button(QMessageBox::Open)->setText(tr("&Recover"));
  box.button(QMessageBox::Discard)->setText(tr("&Discard"));
  box.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
  box.setDefaultButton(QMessageBox::Open);
  const int answer = box.exec();
  if (answer == QMessageBox::Discard) copy->remove();
  if (answer != QMessageBox::Open) return false;
  try {
    taken_scene_ = std::make_shared<Scene>(load_scene(to_path(copy->scene_file())));
  } catch (const std::exception& error) {
    Q_EMIT session_.noticed(tr("The changes were not recovered. %1").arg(qt(error.what())), true);
    return false;
  }
  taken_ = copy;
  session_.open_unsaved(taken_scene_, origin);
  return true;
}

}  // namespace yeewave::gui
