#include "app/gui/file_commands.hpp"

#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>

#include "app/gui/gallery.hpp"
#include "app/gui/text.hpp"
#include "core/live/sketch.hpp"
#include "core/scene/image_outline.hpp"

namespace yeewave::gui {
namespace {

constexpr int kRecentFiles = 8;
constexpr int kProgressMilliseconds = 50;

}  // namespace

FileCommands::FileCommands(Session& session, FieldView& view)
    : session_(session), view_(view), exporter_(session.run()) {
  connect(&exporter_, &Exporter::noticed, &session, &Session::noticed);
  connect(&session.document(), &Document::file_changed, this, [this] {
    const std::filesystem::path& file = session_.document().file();
    if (file.empty()) return;
    folder_ = qt_path(file.parent_path());
    QStringList recent = QStringList{qt_path(file)} + recent_files();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, kRecentFiles));
  });
}

QString FileCommands::scene_name() const {
  const std::filesystem::path& file = session_.document().file();
  return file.empty() ? tr("untitled") : qt_path(file.stem());
}

void FileCommands::start_empty() {
  if (!may_leave()) return;
  Q_EMIT opening();
  session_.open_empty();
}

void FileCommands::open() {
  if (!may_leave()) return;
  const QString name = QFileDialog::getOpenFileName(view_.window(), tr("Open a Scene"), folder_,
                                                    tr("Scenes (*.toml);;All files (*)"));
  if (name.isEmpty()) return;
  Q_EMIT opening();
  session_.open(to_path(name));
}

void FileCommands::open_gallery() {
  Gallery gallery(session_.devices(), view_.window());
  if (gallery.exec() != QDialog::Accepted || !may_leave()) return;
  Q_EMIT opening();
  session_.open_built_in(gallery.chosen());
}

void FileCommands::open_named(const QString& name) {
  if (!may_leave()) return;
  Q_EMIT opening();
  session_.open(to_path(name));
}

QStringList FileCommands::recent_files() { return QSettings().value("recent").toStringList(); }

void FileCommands::import_image() {
  const QString name = QFileDialog::getOpenFileName(view_.window(), tr("Import an Image"), folder_,
                                                    tr("PNG pictures (*.png)"));
  if (!name.isEmpty()) import_named(name);
}

void FileCommands::import_named(const QString& name) {
  const QSize size = QImageReader(name).size().expandedTo({1, 1});
  session_.attempt([&] {
    session_.document().revise(tr("Import Image"), [&](Scene& scene) {
      const ObjectRef added = add_image(scene, to_path(name), 1.0 * size.width() / size.height());
      // Tracing the picture refuses one that cannot be read.
      image_outline(scene.shapes.back());
      return Selection{added};
    });
  });
}

void FileCommands::export_plot(const std::function<void(const std::filesystem::path&)>& write) {
  const std::filesystem::path file = ask_where(tr("Export the Plot"), tr("Plots"), {"csv", "png", "pdf"});
  if (!file.empty()) exporter_.now(file, [&] { write(file); });
}

void FileCommands::export_sweep(QWidget& window,
                                const std::function<void(const std::filesystem::path&, Exporter&)>& write) {
  const std::filesystem::path file =
      ask_where(tr("Export the Sweep"), tr("Plots and results"), {"csv", "png", "pdf", "h5"}, &window);
  if (!file.empty()) write(file, exporter_);
}

bool FileCommands::save() {
  const std::filesystem::path file = session_.document().file();
  return file.empty() ? save_as() : save_to(file);
}

bool FileCommands::save_as() {
  const std::filesystem::path file = ask_where(tr("Save the Scene"), tr("Scenes"), {"toml"});
  return !file.empty() && save_to(file);
}

bool FileCommands::save_to(const std::filesystem::path& file) {
  try {
    session_.document().save(file);
    Q_EMIT session_.noticed(tr("Saved %1.").arg(qt_path(file.filename())), false);
    return true;
  } catch (const std::exception& error) {
    Q_EMIT session_.noticed(tr("The scene was not saved: %1").arg(qt(error.what())), true);
    return false;
  }
}

bool FileCommands::may_leave() {
  if (session_.document().history().isClean()) return true;
  QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                  tr("Save the changes to “%1”?").arg(scene_name()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, view_.window());
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(QMessageBox::Save);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::export_png() {
  export_as(tr("PNG pictures"), "png", [this](const std::filesystem::path& file) {
    exporter_.png(file, view_.frame(), session_.document().scene(), view_.figure());
  });
}

void FileCommands::export_hdf5() {
  export_as(tr("HDF5 files"), "h5", [this](const std::filesystem::path& file) { exporter_.hdf5(file); });
}

void FileCommands::export_csv() {
  export_as(tr("CSV tables"), "csv", [this](const std::filesystem::path& file) { exporter_.csv(file); });
}

void FileCommands::export_video() {
  export_as(tr("MP4 videos"), "mp4", [this](const std::filesystem::path& file) {
    QProgressDialog dialog(tr("Filming the scene from rest…"), tr("Cancel"), 0, 100, view_.window());
    dialog.setWindowTitle(tr("Export a Video"));
    QTimer watch;
    const auto progress = std::make_shared<Exporter::Progress>();
    watch.callOnTimeout([&] { progress->has_ended ? dialog.accept() : dialog.setValue(progress->percent); });
    watch.start(kProgressMilliseconds);
    exporter_.video(file,
                    {.scene = *session_.document().scene(),
                     .figure = view_.figure(),
                     .subject = view_.subject(),
                     .speed = session_.speed() == kFlatOut ? 1 : session_.speed(),
                     .device_id = session_.status().device.id},
                    session_.devices(), progress);
    dialog.exec();
    progress->is_cancelled = true;
  });
}

void FileCommands::export_as(const QString& kind, const QString& suffix,
                             const std::function<void(const std::filesystem::path&)>& write) {
  // The wave waits for the dialog, so that the file holds the moment that the person chose.
  const bool was_playing = session_.playing();
  session_.set_playing(false);
  const std::filesystem::path file = ask_where(tr("Export"), kind, {suffix});
  if (!file.empty()) write(file);
  session_.set_playing(was_playing);
}

std::filesystem::path FileCommands::ask_where(const QString& title, const QString& kind,
                                              const QStringList& suffixes, QWidget* window) {
  const QString& suffix = suffixes.front();
  QFileDialog dialog(window != nullptr ? window : view_.window(), title, folder_,
                     QString("%1 (*.%2)").arg(kind, suffixes.join(" *.")));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(suffix);
  dialog.selectFile(scene_name() + "." + suffix);
  if (dialog.exec() != QDialog::Accepted) return {};
  const QString name = dialog.selectedFiles().front();
  folder_ = QFileInfo(name).path();
  return to_path(name);
}

}  // namespace yeewave::gui
