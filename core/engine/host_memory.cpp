#include "core/engine/host_memory.hpp"

#include <algorithm>
#include <fstream>
#include <limits>

#include "core/system/system.hpp"

namespace yeewave {
namespace {

namespace fs = std::filesystem;

constexpr double kNoLimit = std::numeric_limits<double>::infinity();
/// For the program itself and its threads, which are not counted elsewhere.
constexpr double kResident = 64e6;
constexpr double kMapped = 256e6;

double least_limit(const fs::path& hierarchy, const fs::path& group, const char* file) {
  double limit = 0;
  if (!(std::ifstream(hierarchy / group / file) >> limit)) limit = kNoLimit;
  return group.empty() ? limit : std::min(limit, least_limit(hierarchy, group.parent_path(), file));
}

}  // namespace

double group_memory_limit(const fs::path& membership, const fs::path& hierarchy) {
  double limit = kNoLimit;
  std::ifstream lines(membership);
  for (std::string line; std::getline(lines, line);) {
    const fs::path group = fs::path(line.substr(line.rfind(':') + 1)).relative_path();
    if (line.starts_with("0::")) limit = std::min(limit, least_limit(hierarchy, group, "memory.max"));
    if (line.contains(":memory:"))
      limit = std::min(limit, least_limit(hierarchy / "memory", group, "memory.limit_in_bytes"));
  }
  return limit;
}

double host_memory_limit() {
  // The system keeps a part of the machine for itself.
  const double resident =
      std::min(0.95 * os::machine_memory(), group_memory_limit("/proc/self/cgroup", "/sys/fs/cgroup"));
  const double mapped = os::mappable_memory();
  return std::min(std::max(resident - kResident, resident / 2), std::max(mapped - kMapped, mapped / 2));
}

}  // namespace yeewave
