#pragma once

#include <deque>
#include <optional>

#include "core/engine/archive.hpp"
#include "core/engine/backend.hpp"

namespace yeewave {

/// A probe's components in SI units, at steps first, first + 1, ...
struct Trace {
  Index first = 0;
  /// By place.
  std::array<std::vector<double>, 3> values;
};

/// Turns taps into the probes' traces. A step's taps hold the edges half a step before the nodes, so a sample
/// is whole only once the next step is known.
class Recorder {
 public:
  explicit Recorder(const Model& model);
  /// For an edited model at `step`. A probe that has not moved keeps its trace.
  Recorder(const Model& model, const Recorder& earlier, Index step);

  const std::vector<Site>& taps() const { return taps_; }
  void record(std::span<const float> samples, int steps);
  /// `ahead` is the taps of the next step.
  Trace trace(std::size_t probe, std::span<const float> ahead) const;
  void keep_at_most(Index steps) { limit_ = steps; }
  /// For whole traces of `steps` samples.
  void keep(Archive& archive, Index steps);

 private:
  struct Tap {
    std::size_t index = 0;
    float weight = 0;
  };
  struct Track {
    Vec2 position;
    std::array<std::vector<Tap>, 3> taps;
    Index first = 1;
    /// In units of `unit`.
    std::array<std::deque<float>, 3> values;
    double unit = 1;
  };

  static std::vector<float> values_of(const std::vector<Tap>& taps, std::span<const float> samples,
                                      int steps);

  std::vector<Site> taps_;
  std::vector<Track> tracks_;
  std::optional<Index> limit_;
};

}  // namespace yeewave
