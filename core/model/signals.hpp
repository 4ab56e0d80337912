// Columns of the waveform table that follow from a source's waveform alone.
#pragma once

#include <functional>

#include "core/model/emitter.hpp"

namespace yeewave {

/// One column: the waveform at a carrier phase in radians, timed for a place. Nodes are driven half a step
/// after edges.
std::shared_ptr<const Signals> plain_signal(const Source& source, const Grid& grid, int place, double phase);

struct ShapedSite {
  Site site;
  /// Roughly how long after the waveform the site fires, in seconds.
  double lag = 0;
};

/// An emitter whose drive at each site is the waveform filtered by a gain that varies smoothly across the
/// band, once the site's lag is taken out. `gains(f)` gives every site's gain, lag included, and may be
/// called from several threads. A few filtered copies of the waveform serve all sites.
Emitter shaped_emitter(const Source& source, const Grid& grid, const std::vector<ShapedSite>& sites,
                       const std::function<std::vector<Complex>(double)>& gains);

}  // namespace yeewave
