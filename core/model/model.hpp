// A scene laid on its grid: all that is known before the first step. It never changes once built.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/model/gauge.hpp"

namespace yeewave {

/// A monitor that takes a trace: `probe` or `resonances`.
struct Probe {
  std::size_t monitor = 0;
  /// By place.
  std::array<Stencil, 3> stencils;
};

struct Model {
  Scene scene;
  std::vector<double> frequencies;
  /// Metals that act as `pec` are marked so.
  Media media;
  /// The largest cell edge that was asked for or chosen.
  double cell = 0;
  Grid grid;
  GridLines lines;
  Layout layout{};
  std::shared_ptr<const Cells> cells;
  /// One for each source.
  std::vector<Emitter> emitters;
  std::vector<Probe> probes;
  std::vector<Gauge> gauges;
  /// Set if there are gauges and sources.
  std::optional<Excitation> excitation;
  /// Stored values are the field over this, which keeps them well within float's range.
  double unit = 1;

  Ground ground() const { return {grid, *cells, scene, media}; }
};

/// Throws InputError for a scene that cannot be run.
std::shared_ptr<const Model> build_model(const Scene& scene);

/// The same for an edited scene. An automatic cell stays as it was, and cells that are the same are shared.
std::shared_ptr<const Model> rebuild_model(const Scene& scene, const Model& earlier);

}  // namespace yeewave
