// Filling a device with the cases of a sweep.
#pragma once

#include <string_view>
#include <vector>

#include "core/model/summary.hpp"
#include "core/sweep/seat.hpp"

namespace yeewave {

/// One or more seats for `cases` cases like `job` on the device that choose_device() gives for them all.
/// Ranks on one machine take its GPUs in turn, unless the id has a number.
std::vector<Seat> choose_seats(std::string_view id, const Summary& job, std::size_t cases,
                               int local_rank = 0);

}  // namespace yeewave
