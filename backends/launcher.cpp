#include "backends/launcher.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "backends/modules.hpp"

namespace yeewave {
namespace {

/// The number of ranks, where the launcher tells it: Open MPI's, or MPICH's and Slurm's PMI.
std::optional<int> announced_size() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* size = std::getenv(name)) return std::stoi(size);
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
