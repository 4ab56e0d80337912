#pragma once

#include "core/live/framer.hpp"

namespace yeewave {

/// The length of a probe's record in a run that has no end.
inline constexpr std::int64_t kTraceSteps = 100'000;

/// Takes frames, traces and readings of a simulation, no more often than it changes and without taking much
/// of its time.
class Camera {
 public:
  void aim(const Look& look);
  /// The scene, or the time, was changed from outside: the next frame should not wait.
  void touch();
  /// The field is back at rest.
  void start_over();
  /// The run has ended: its readings should not wait.
  void conclude();

  /// Every step is taken through here, as Framer::run() asks.
  void run(Simulation& simulation, std::int64_t steps, const Advance& advance);
  /// Adds whatever is due; `busy` means that steps are waiting to be taken. Throws FieldDiverged, or what the
  /// device throws.
  void shoot(Simulation& simulation, double natural_pace, bool busy, bool frame_is_waiting, News& news);

 private:
  /// When a costly job was last done, and when it may be done again.
  struct Ration {
    std::int64_t step = -1;
    double done = 0;
    double next = 0;
  };

  std::vector<ProbeCurve> traces(Simulation& simulation, double natural_pace) const;

  Framer framer_;
  /// What sampling has cost since the last frame.
  double sampling_seconds_ = 0;
  Ration frames_;
  Ration traces_;
  Ration results_;
  std::vector<Chart> probe_charts_;
  /// They change only with the scene.
  std::optional<std::vector<Chart>> mode_charts_;
  Readings measured_;
};

}  // namespace yeewave
