#pragma once

#include "app/gui/exporter.hpp"
#include "app/gui/field/field_view.hpp"

namespace yeewave::gui {

/// What the File menu does, with the dialogs that it takes.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(Session& session, FieldView& view);

  void start_empty();
  void open();
  void open_gallery();
  void open_named(const QString& name);
  /// The latest first.
  static QStringList recent_files();
  void import_image();
  void import_named(const QString& name);
  /// False if the scene was not saved.
  bool save();
  bool save_as();
  /// Offers to save any changes. False if the scene is to stay.
  bool may_leave();

  void export_png();
  void export_hdf5();
  void export_csv();
  void export_video();
  /// `write` goes by the name's ending, and may throw.
  void export_plot(const std::function<void(const std::filesystem::path&)>& write);
  /// Asks over another window than the main one, and offers HDF5 too.
  void export_sweep(QWidget& window,
                    const std::function<void(const std::filesystem::path&, Exporter&)>& write);

  /// The file's name without its ending, or what stands for it.
  QString scene_name() const;

 Q_SIGNALS:
  void opening();

 private:
  /// Empty if the person thinks better of it.
  std::filesystem::path ask_where(const QString& title, const QString& kind, const QStringList& suffixes,
                                  QWidget* window = nullptr);
  void export_as(const QString& kind, const QString& suffix,
                 const std::function<void(const std::filesystem::path&)>& write);
  bool save_to(const std::filesystem::path& file);

  Session& session_;
  FieldView& view_;
  Exporter exporter_;
  QString folder_ = ".";
};

}  // namespace yeewave::gui
