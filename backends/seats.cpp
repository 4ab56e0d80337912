#include "backends/seats.hpp"

#include <algorithm>
#include <cmath>

#include "backends/host_compute.hpp"
#include "backends/tuned_device.hpp"

namespace yeewave {
namespace {

/// With fewer cells each, threads gain more from cases of their own than from sharing one.
constexpr double kCellsToAThread = 1 << 18;
/// About as many cells as keep a large GPU busy.
constexpr double kCellsToAGpu = 1 << 22;
constexpr double kMostStreams = 8;
/// The rest is left for the results, and for cases with more to hold than the one with the most cells.
constexpr double kShareOfMemory = 0.5;

DeviceInfo gpu_in_turn(const DeviceInfo& first, int local_rank) {
  const std::string kind = first.id.substr(0, first.id.find(':') + 1);
  std::vector<DeviceInfo> gpus = list_devices();
  std::erase_if(gpus,
                [&](const DeviceInfo& d) { return !d.available || !d.is_gpu || !d.id.starts_with(kind); });
  return gpus.at(local_rank % gpus.size());
}

int cases_at_once(const DeviceInfo& device, const Summary& job, double cases) {
  const double threads = thread_limit();
  const double busy = device.is_gpu ? std::min(kCellsToAGpu / job.cell_count(), kMostStreams)
                                    : threads / std::max(1.0, std::floor(job.cell_count() / kCellsToAThread));
  const auto fitting = [](std::int64_t memory, std::int64_t each) {
    return kShareOfMemory * static_cast<double>(memory) / static_cast<double>(each);
  };
  const double most =
      std::min({busy, threads, cases, fitting(device.memory_bytes, job.device_bytes),
                fitting(host_memory_bytes(), job.host_bytes + (device.is_gpu ? 0 : job.device_bytes))});
  return std::max(static_cast<int>(most), 1);
}

}  // namespace

std::vector<Seat> choose_seats(std::string_view id, const Summary& job, std::size_t cases, int local_rank) {
  Summary whole = job;
  whole.steps =
      static_cast<std::int64_t>(std::min(static_cast<double>(job.steps) * static_cast<double>(cases), 1e18));
  DeviceInfo device = choose_device(id, whole)->info();
  if (device.is_gpu && local_rank > 0 && !id.contains(':')) device = gpu_in_turn(device, local_rank);
  const int count = cases_at_once(device, job, static_cast<double>(cases));
  std::vector<Seat> seats;
  for (int n = 0; n < count; ++n) {
    const int threads = (thread_limit() + n) / count;
    seats.push_back({find_device(device.id, {.threads = threads}), threads});
  }
  return seats;
}

}  // namespace yeewave
