#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/gui/document.hpp"
#include "core/live/live_run.hpp"

namespace yeewave::gui {

/// Keeps a live run in step with a document, and turns the run's news into signals.
class Session : public QObject {
  Q_OBJECT

 public:
  Session(const DeviceSource& devices, const std::string& device_id);

  Document& document() { return document_; }
  /// For the requests that need no bookkeeping here.
  LiveRun& run() { return run_; }
  const DeviceSource& devices() const { return devices_; }
  const Status& status() const { return status_; }
  bool playing() const { return playing_; }
  double speed() const { return speed_; }
  bool measuring() const { return measuring_; }
  bool opening() const { return opening_.scene != nullptr; }
  /// The device that is being started, if any.
  const std::string& next_device() const { return next_device_; }

  /// The document is replaced only once the scene is running. If nothing else is, a failure brings up the
  /// welcome scene.
  void open(const std::filesystem::path& file);
  /// A file of resources/scenes/, which then has no file of its own.
  void open_built_in(const QString& name);
  void open_welcome() { open_built_in("lens.toml"); }
  void open_empty();
  /// A scene that differs from what its file holds.
  void open_unsaved(ScenePtr scene, std::filesystem::path file);

  void set_playing(bool playing);
  void set_speed(double speed);
  /// A spectrum needs a pulse, so starting to measure turns sines into pulses, in a step that can be undone.
  void set_measuring(bool measuring);
  void switch_device(const std::string& id);
  /// Asks for fewer frames, for a view that has no GPU to draw with.
  void spare_frames() { sparing_frames_ = true; }

  /// Reports an exception from `edit` instead of passing it on.
  void attempt(const std::function<void()>& edit);

 Q_SIGNALS:
  /// Several times a second.
  void status_changed();
  void controls_changed();
  void frame_arrived(const std::shared_ptr<const yeewave::Frame>& frame);
  void readings_arrived(const yeewave::Readings& readings);
  void noticed(const QString& text, bool is_error);

 private:
  struct Opening {
    ScenePtr scene;
    std::filesystem::path file;
    bool is_saved = true;
  };

  void begin_opening(Opening opening);
  void fail_to_open(const std::string& reason, bool from_file);
  void set_interval();
  void poll();
  void settle(const std::vector<Refusal>& refusals);

  Document document_;
  DeviceSource devices_;
  LiveRun run_;
  QTimer timer_;
  QElapsedTimer status_age_;
  Status status_;
  Opening opening_;
  /// Held until its gesture ends: a drag may pass through places where the object cannot stay.
  Refusal refusal_;
  std::string next_device_;
  bool playing_ = true;
  bool measuring_ = false;
  double speed_ = 1;
  bool sparing_frames_ = false;
};

}  // namespace yeewave::gui
