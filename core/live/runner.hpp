#pragma once

#include <map>
#include <optional>

#include "core/engine/run.hpp"
#include "core/live/camera.hpp"
#include "core/live/pace.hpp"
#include "core/live/survey.hpp"

namespace yeewave {

/// The worker thread's side of a live run: a simulation, its pace and its device. Failures become news, and
/// leave something running wherever a device can.
class Runner {
 public:
  Runner(DeviceSource source, std::string device_id, DeviceSurvey& survey, Turns& turns);

  void load(const ScenePtr& scene);
  /// Scenes by their place in the history.
  using Edits = std::map<int, ScenePtr>;
  /// Makes the latest that is not refused.
  void edit(const Edits& edits);
  void switch_device(const std::string& id);
  void set_playing(bool playing);
  void set_speed(double speed);
  void set_measuring(bool measuring);
  void step();
  void reset();
  void aim(const Look& look) { camera_.aim(look); }
  void measure_devices();
  /// Throws if there is nothing to capture.
  Capture capture();

  /// Takes the steps that are due, a batch at most. True if more are due at once.
  bool run_batch();
  /// Takes the pictures that are due, and hands over the news.
  News report(bool busy, bool frame_is_waiting);

 private:
  void edit(const ScenePtr& scene);
  DevicePtr find(std::string_view id, Summary summary) const;
  /// Throws unless the scene fits the chosen device, or the one that stands in for it.
  void check_room(const Scene& scene) const;
  Simulation start(const std::shared_ptr<const Model>& model);
  void begin_new_grid();
  void restart_clocks();
  /// The simulation is at rest.
  void begin_run();
  void advance(std::int64_t steps);
  void compare(Readings& readings);
  double speed() const;
  /// Runs `work` on the simulation, if there is one, and recovers from its failure.
  void attempt(const std::function<void()>& work);
  void leave_failed_device(const std::string& failure);
  void halt(const std::string& reason);
  /// The time, less what was spent waiting for the survey.
  double now() const { return seconds_now() - waited_; }

  DeviceSource source_;
  std::string device_id_;
  DeviceSurvey& survey_;
  Turns& turns_;
  std::optional<Simulation> simulation_;
  /// Only while measuring.
  std::optional<Finisher> finisher_;
  /// The charts of this measurement once it has ended, and of the last one that did.
  std::vector<Chart> finished_;
  std::vector<Chart> earlier_;
  ScenePtr scene_;
  Camera camera_;
  News news_;
  std::vector<std::string> failed_devices_;

  bool playing_ = true;
  bool measuring_ = false;
  double speed_ = 1;
  double natural_pace_ = 1;
  double waited_ = 0;
  Pacer pacer_;
  Batcher batcher_;
  RateMeter meter_;
};

}  // namespace yeewave
