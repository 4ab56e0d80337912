#pragma once

#include "core/live/exposure.hpp"
#include "core/live/news.hpp"
#include "core/view/colour_scale.hpp"

namespace yeewave {

/// Makes the frames that a look asks for, on a steady scale.
class Framer {
 public:
  const Look& look() const { return look_; }
  void aim(const Look& look) { look_ = look; }
  /// The scene or the device has changed.
  void touch();
  /// The field is back at rest.
  void start_over();

  /// Every step is taken through here, so that means over time get their samples.
  void run(Simulation& simulation, std::int64_t steps, const Advance& advance);
  /// The present frame, `viewing_seconds` after the last. Throws FieldDiverged, or what the device throws.
  Frame frame(Simulation& simulation, double viewing_seconds);

 private:
  /// The look's, within the domain.
  Patch patch(const Simulation& simulation) const;
  Quantity quantity(const Simulation& simulation) const;
  Frame unscaled(Simulation& simulation);
  Legend read_monitor(Simulation& simulation, Picture& picture);
  void add_arrows(Simulation& simulation, Frame& frame, double viewing_seconds);

  Look look_;
  Exposure exposure_;
  SteadyScale scale_;
  /// What that scale has followed.
  std::pair<Quantity, Component> scaled_;

  SteadyScale flow_scale_;
  std::shared_ptr<const MeanField> flowing_;
  std::shared_ptr<const Flow> flow_;
  double flow_age_ = 0;

  /// The field monitors at a step, kept so that a zoom need not work them out again.
  std::vector<MonitorResult> monitors_;
  std::int64_t monitors_step_ = -1;
};

/// The fault lies with the scene, so another device would do no better.
class FieldDiverged : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace yeewave
