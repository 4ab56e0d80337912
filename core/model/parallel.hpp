#pragma once

#include <functional>

#include "core/model/layout.hpp"

namespace yeewave {

/// Calls `work(n)` for each n below `count`: on all threads if `is_worth_sharing`, else on this one. What a
/// call throws is thrown here, once all have ended.
void for_each_in_parallel(Index count, bool is_worth_sharing, const std::function<void(Index)>& work);

/// The threads that it would use.
int parallel_threads();

}  // namespace yeewave
