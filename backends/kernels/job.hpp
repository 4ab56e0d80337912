// The host's view of job.h.
#pragma once

#include "core/model/layout.hpp"

#ifdef __CUDACC__
#define DEVICE __host__ __device__ __forceinline__
#else
#define DEVICE inline __attribute__((always_inline))
#endif

namespace yeewave {

#include "backends/kernels/job.h"

}  // namespace yeewave

#undef DEVICE
