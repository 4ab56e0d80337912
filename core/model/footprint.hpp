// The memory that a run takes, by what takes it.
#pragma once

#include "core/model/summary.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// In bytes. All but the first are on the host.
struct Footprint {
  double device = 0;
  double model = 0;
  /// These three count the result file too, since it is built in memory.
  double spectra = 0;
  double traces = 0;
  double snapshot = 0;
  /// The copy of the field that a checkpoint is made from.
  double state = 0;
};

/// A node of the snapshot as the result file holds it: three components, epsilon and the metal's mask.
inline constexpr double kSnapshotNodeBytes = 4 * sizeof(float) + 1;
/// One step of one probe: as recorded, as a result with its time, and in the file.
inline constexpr double kTraceSampleBytes = 3 * sizeof(float) + 2 * 4 * sizeof(double);

Footprint footprint_of(const Model& model);

/// What is known at once, without laying a scene on its grid. Steps and memory are the least that it can
/// take.
struct Forecast {
  Summary summary;
  Footprint footprint;
};

Forecast forecast(const Scene& scene);
Forecast forecast(const Scene& scene, double cell);

}  // namespace yeewave
