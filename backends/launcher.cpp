#include "backends/launcher.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "backends/modules.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// The number of ranks, where the launcher tells it: Open MPI's, or MPICH's and Slurm's PMI.
std::optional<int> announced_size() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    const char* text = std::getenv(name);
    if (text == nullptr) continue;
    int size = 0;
    if (std::from_chars(text, text + std::strlen(text), size).ec != std::errc{})
      throw InputError(fmt::format("{} is {}, which is no number of ranks; unset it", name, in_quotes(text)));
    return size;
  }
  return std::nullopt;
}

Cluster* start_mpi() {
  try {
    return reinterpret_cast<Cluster* (*)()>(module_entry(
        "mpi", "yeewave_cluster", "this build has none; install libopenmpi-dev and build again"))();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("a sweep over several ranks needs MPI, and {}", error.what()));
  }
}

}  // namespace

std::unique_ptr<Cluster> join_cluster() {
  const std::optional<int> size = announced_size();
  if (size ? *size <= 1 : std::getenv("PMIX_RANK") == nullptr) return nullptr;
  std::unique_ptr<Cluster> cluster(start_mpi());
  if (size && *size != cluster->size())
    throw std::runtime_error(
        "the launcher is not of the MPI that yeewave was built with; use that MPI's mpirun");
  return cluster;
}

}  // namespace yeewave
