// The mean flow of power, as arrows.
#pragma once

#include "core/analysis/results.hpp"

namespace yeewave {

struct Arrow {
  Vec2 place;
  /// W/m².
  Vec2 flow;
};

struct Flow {
  std::vector<Arrow> arrows;
  /// The distance between them.
  double pitch = 0;
  /// The flow of an arrow that is as long as that. Shorter ones go as the root of their flow.
  double limit = 1;
};

/// Each arrow is the mean over its own square. The limit is the size of all but the few strongest, and is not
/// round; it is zero at rest.
Flow flow_of(const MeanField& mean);

}  // namespace yeewave
