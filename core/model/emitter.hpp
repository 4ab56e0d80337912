// A source as the grid sees it: signals in time, and where each is injected.
#pragma once

#include <memory>
#include <vector>

#include "core/model/cells.hpp"
#include "core/model/stencil.hpp"

namespace yeewave {

/// Some columns of the waveform table. Sample n is used in the step from n to n + 1.
class Signals {
 public:
  virtual ~Signals() = default;
  virtual std::unique_ptr<Signals> clone() const = 0;
  /// Whether the two give the same samples.
  virtual bool equals(const Signals& other) const = 0;
  virtual int columns() const = 0;
  virtual bool has_memory() const { return false; }
  /// Each value of that memory, in the order that a checkpoint holds them.
  virtual std::vector<double*> memory() { return {}; }
  /// Writes samples [first, first + count) of each column in turn. Signals with memory have no delayed
  /// terms, and are asked for each sample once, in order.
  virtual void fill(Index first, int count, float* table) = 0;
};

/// weight * signals[signal][column][step - delay] is added to a site's drive.
struct Term {
  Site site;
  int signal = 0;
  int column = 0;
  int delay = 0;
  double weight = 0;
};

struct Emitter {
  std::vector<std::shared_ptr<const Signals>> signals;
  std::vector<Term> terms;
  /// When a pulse has been sent out in full, or a sine is at its full height everywhere.
  double duration = 0;
  /// Whether every sample after that is zero.
  bool falls_silent = false;
};

/// What sources and monitors are laid on.
struct Ground {
  const Grid& grid;
  const Cells& cells;
  const Scene& scene;
  const Media& media;

  Response response(const Site& site) const { return cells.response(grid, site); }
  /// The site of a place that is nearest to a point, and alive.
  Site site_near(int place, Vec2 position) const;
};

/// Throws InputError for a source that cannot stand where it is.
Emitter make_emitter(const Source& source, const Ground& ground);

// Its cases, each in a file of its own.
Emitter point_emitter(const Source& source, const Ground& ground);
Emitter line_emitter(const Source& source, const Ground& ground);
Emitter plane_wave_emitter(const Source& source, const Ground& ground);
Emitter beam_emitter(const Source& source, const Ground& ground);
Emitter mode_emitter(const Source& source, const Ground& ground);

}  // namespace yeewave
