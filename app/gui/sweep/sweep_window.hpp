#pragma once

#include <QDialog>

#include "app/gui/file_commands.hpp"
#include "core/live/live_sweep.hpp"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace yeewave::gui {

class KeyRow;
class SweepPlots;

/// Sets up a sweep of the document's scene, runs it, and shows its results as they come.
class SweepWindow : public QDialog {
 public:
  SweepWindow(Session& session, FileCommands& files, QWidget* parent);

  /// Offers keys that suit the scene and the selection, unless it has done so for these already.
  void bring_up();
  /// Closing cancels the sweep, and keeps what it has.
  void reject() override;

 protected:
  void changeEvent(QEvent* event) override;

 private:
  QBoxLayout* make_controls();
  QList<KeyRow*> rows() const;
  void add_row(const Variation& variation);
  void start();
  void poll();
  void export_results();
  void complain(const QString& text);

  Session& session_;
  FileCommands& files_;
  std::optional<Selection> offered_for_;
  /// A new sweep replaces the one on show only once it has been accepted.
  std::unique_ptr<LiveSweep> starting_;
  std::unique_ptr<LiveSweep> shown_;
  bool was_playing_ = false;
  QString exported_name_;
  QTimer timer_;

  QBoxLayout* keys_;
  QSpinBox* count_;
  QPushButton* run_;
  QPushButton* export_;
  QProgressBar* bar_;
  QLabel* summary_;
  QLabel* complaint_;
  SweepPlots* plots_;
};

}  // namespace yeewave::gui
