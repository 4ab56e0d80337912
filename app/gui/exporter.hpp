#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <filesystem>
#include <functional>

#include "core/live/film.hpp"
#include "core/live/live_run.hpp"
#include "core/sweep/case_result.hpp"
#include "core/sweep/plan.hpp"

namespace yeewave::gui {

/// Writes snapshots in the background, one after another. Each shows the moment at which it was asked for.
/// Destroying it waits for those that are under way.
class Exporter : public QObject {
  Q_OBJECT

 public:
  /// Shared with the thread that writes.
  struct Progress {
    std::atomic<int> percent = 0;
    std::atomic<bool> has_ended = false;
    std::atomic<bool> is_cancelled = false;
  };

  explicit Exporter(LiveRun& run);

  void png(const std::filesystem::path& file, std::shared_ptr<const Frame> frame, ScenePtr scene,
           Figure figure);
  void hdf5(const std::filesystem::path& file);
  void csv(const std::filesystem::path& file);
  void video(const std::filesystem::path& file, const Film& film, const DeviceSource& devices,
             const std::shared_ptr<Progress>& progress);
  void sweep(const std::filesystem::path& file, std::shared_ptr<const SweepPlan> plan,
             std::vector<CaseResult> cases);
  /// For what only the interface thread can draw. It reports as the others do.
  void now(const std::filesystem::path& file, const std::function<void()>& job);

 Q_SIGNALS:
  void noticed(const QString& text, bool is_error);

 private:
  void write(const std::filesystem::path& file, std::function<void()> job);

  LiveRun& run_;
  QThreadPool writer_;
};

}  // namespace yeewave::gui
