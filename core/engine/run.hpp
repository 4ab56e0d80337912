// Taking a simulation to the end that its scene's [run] table asks for.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/engine/simulation.hpp"

namespace yeewave {

/// Decides when a run is over. Its tests fall on steps that the scene fixes, whatever the calls' sizes.
class Finisher {
 public:
  /// The simulation is at step zero, and outlives this. A run that `may_resume` notes its energy's peak even
  /// if its length is fixed, since it may be carried on until it decays.
  explicit Finisher(Simulation& simulation, bool may_resume = false);
  ~Finisher();

  /// Takes at most `steps` more steps.
  void advance(std::int64_t steps);
  bool done() const;
  /// The step at which the run will end; an estimate that improves where it waits for the field to settle.
  std::int64_t expected_steps() const;
  /// Set once done: a field that did not settle.
  const std::vector<std::string>& warnings() const;
  /// Follows the simulation's own keep(). Throws InputError if that has left it past the run's end.
  void keep(Archive& archive);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

struct RunReport {
  /// Stepping only.
  double seconds = 0;
  bool interrupted = false;
  std::vector<std::string> warnings;
};

/// Runs to the end. `progress(step, expected steps)` is called about ten times a second, and returns false
/// to interrupt.
RunReport run_to_end(Simulation& simulation,
                     const std::function<bool(std::int64_t, std::int64_t)>& progress = {});
RunReport run_to_end(Simulation& simulation, Finisher& finisher,
                     const std::function<bool(std::int64_t, std::int64_t)>& progress);

/// The steps a second that a device takes on a model whose field fills the grid, timed for about `seconds`
/// after a warm-up.
double measure_rate(const std::shared_ptr<const Model>& model, const DevicePtr& device, double seconds);

}  // namespace yeewave
