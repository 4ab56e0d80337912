#pragma once

#include <deque>
#include <future>

#include "core/live/runner.hpp"

namespace yeewave {

/// A simulation that runs on a thread of its own until it is paused. No call waits for it: requests are
/// carried out in order between batches of steps, and their outcome comes back through poll().
class LiveRun {
 public:
  LiveRun(const DeviceSource& source, std::string device_id);
  /// Carries out the requests that are still waiting.
  ~LiveRun() = default;

  /// Starts a scene from rest. If it is refused, the present one runs on.
  void load(ScenePtr scene);
  /// Changes the scene under the wave. Edits with the same `step` are stages of one change, as in a drag, and
  /// later changes have higher ones. Of edits that wait together, only the latest is made; if it is refused,
  /// the change before it is.
  void edit(ScenePtr scene, int step = 0);
  void switch_device(std::string id);
  void set_playing(bool playing);
  /// A multiple of the natural pace, or kFlatOut.
  void set_speed(double speed);
  /// While measuring, the run starts from rest after each edit, goes flat out, and stops where [run] says.
  void set_measuring(bool measuring);
  void step();
  void reset();
  void aim(const Look& look);
  /// Times every device again. A new grid does so unasked.
  void measure_devices();
  std::future<Capture> capture();

  News poll();
  std::vector<DeviceRate> devices() const { return survey_.devices(); }

 private:
  /// A request replaces one of its own kind at the end of the queue, unless it is a `command`.
  enum class Kind { command, edit, look, speed };
  struct Request {
    Kind kind;
    std::function<void()> action;
  };

  void post(std::function<void()> action, Kind kind = Kind::command);
  /// With the mutex held.
  void enqueue(std::function<void()> action, Kind kind);
  void work(std::stop_token stop);

  Turns turns_;
  DeviceSurvey survey_;
  /// Only the worker thread touches it.
  Runner runner_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Request> requests_;
  /// What the last edit in `requests_` stands for.
  Runner::Edits edits_;
  bool frame_was_taken_ = false;
  News news_;
  std::jthread thread_;
};

}  // namespace yeewave
