// Fields on a monitor's links: their power, and their parts in known waves.
#pragma once

#include "core/analysis/phasors.hpp"

namespace yeewave {

struct LinkField {
  Complex node;
  Complex edge;
};

/// One entry for each link.
using Crossing = std::vector<LinkField>;

Crossing measured(const Grid& grid, const Links& links, const Phasors& phasors);

/// A known wave, with the edge fields that the grid's update gives it.
Crossing known(const Ground& ground, const Links& links, double frequency, const Incident& wave);

/// The time average, in W/m.
double power(const Grid& grid, const Links& links, const Crossing& field);

/// How much of `wave` there is in `field`, by reciprocity: only a wave and its `reverse` react.
Complex amplitude_in(const Links& links, const Crossing& field, const Crossing& wave,
                     const Crossing& reverse);

}  // namespace yeewave
