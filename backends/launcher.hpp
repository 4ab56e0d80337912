#pragma once

#include <memory>

#include "core/sweep/cluster.hpp"

namespace yeewave {

/// The processes that `mpirun` or `srun` started with this one; null if it is alone, and MPI is then never
/// loaded. Throws if they cannot be reached, since each would run every case into the same file.
std::unique_ptr<Cluster> join_cluster();

}  // namespace yeewave
