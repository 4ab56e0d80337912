#pragma once

#include <filesystem>

namespace yeewave {

/// The bytes that this process may use for a run: the least of the machine's memory, its control group's (a
/// container's, or a batch job's) and what `ulimit` leaves.
double host_memory_limit();

/// The least limit of a control group and its ancestors, in a hierarchy of either version. Infinite if none.
double group_memory_limit(const std::filesystem::path& membership, const std::filesystem::path& hierarchy);

}  // namespace yeewave
