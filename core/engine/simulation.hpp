#pragma once

#include <cstdint>
#include <memory>

#include "core/analysis/results.hpp"
#include "core/engine/device.hpp"
#include "core/model/summary.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

class Archive;

/// A scene laid on its grid. Throws InputError for one that cannot be run. (Defined in core/model/.)
std::shared_ptr<const Model> build_model(const Scene& scene);

/// How much field there is in the domain.
struct Norms {
  /// J/m.
  double energy = 0;
  /// The largest size of the out-of-plane field.
  double peak = 0;
};

enum class Edit { kept_field, restarted };

/// A scene running on a device. One thread uses it at a time.
class Simulation {
 public:
  Simulation(std::shared_ptr<const Model> model, DevicePtr device);
  Simulation(const Scene& scene, DevicePtr device);
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  const Scene& scene() const;
  const std::shared_ptr<const Model>& model() const;
  const Summary& summary() const;
  const DevicePtr& device() const;
  std::int64_t step() const;
  double time() const;

  /// Returns when the steps are done. The result does not depend on how a run is cut into calls.
  void advance(std::int64_t steps);
  /// Back to rest at time zero.
  void reset();
  /// Carries on elsewhere with the field, the time and the monitors' data. If it throws, nothing has changed.
  void move_to(DevicePtr device);
  /// Carries on with a changed scene. The field is kept unless the grid or the time step must change; an
  /// automatic cell holds still. A new source, or one with a new waveform, starts now. Monitors that the
  /// change spoils start afresh. If it throws, nothing has changed.
  Edit edit(const Scene& scene);
  /// Keeps only about the latest `steps` samples of each trace, for runs that have no end.
  void limit_traces(std::int64_t steps);
  /// Replaces the field with noise, so that a benchmark does not time zeros.
  void fill_with_noise();
  /// Saves the whole state of a run that has not been edited, or restores it into one at step zero.
  void keep(Archive& archive);

  /// Throws, naming the time and the place, if the field is no longer finite.
  Norms norms();
  /// The nodes in `region`, averaged on the device over squares so that no more than about `width` by
  /// `height` pixels come back.
  Picture picture(Component component, const Box& region, int width, int height);
  /// Moves the device's running means over such a picture towards this instant, by `weight` in (0, 1].
  /// Another region, size or device, or a reset, starts them afresh.
  void blend(const Box& region, int width, int height, double weight);
  /// Those means; the present instant's values if there are none yet.
  MeanField mean_field(const Box& region, int width, int height);
  Snapshot snapshot();
  /// Every monitor's results so far.
  Results results();
  /// The `probe` monitors alone, which need no analysis.
  Results probe_results();
  /// False while the spectra of sines still change.
  bool spectra_are_steady() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace yeewave
