#pragma once

#include <cuda_runtime_api.h>

#include "backends/kernels/job.hpp"

namespace yeewave::cuda {

/// `memory` is the array of pointers that makes up the kernels' `Memory`.
cudaError_t launch(Kernel kernel, int variants, void* const* memory, const Job& job, cudaStream_t stream,
                   bool overlaps);

/// Fails if this build has no code for the current device. `overlaps` is whether that code lets a pass
/// be launched before the last has ended.
cudaError_t check_kernels(bool* overlaps);

}  // namespace yeewave::cuda
