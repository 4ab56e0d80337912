#pragma once

#include "core/sweep/plan.hpp"

namespace yeewave {

/// Sixteen hex digits that change with all that the results depend on: the scene's values, its pictures, the
/// keys, their values and the program's version. Comments and spelling do not count.
std::string fingerprint(const SweepPlan& sweep);

}  // namespace yeewave
