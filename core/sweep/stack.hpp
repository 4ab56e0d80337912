// The results of all cases as one.
#pragma once

#include <span>

#include "core/sweep/case_result.hpp"

namespace yeewave {

/// Each dataset gains a leading axis "case", with a row for each entry. What a case lacks is NaN. A warning
/// stands once, with the first case that gave it.
Results stack(std::span<const CaseResult> cases);

/// Throws if so many copies of stack() would not fit the host, were each of `count` cases like this one.
void check_room_to_stack(const CaseResult& one, std::size_t count, int copies);

}  // namespace yeewave
