#pragma once

#include "backends/kernels/job.hpp"

namespace yeewave::openmp {

/// Runs items [from, to) of a kernel, or those workers of a pass. It is compiled once for each width of
/// vector: 4 for any processor, and on x86-64 also 8 (AVX2) and 16 (AVX-512).
template <int lanes>
void run(Kernel kernel, void* const* memory, const Job& job, Index from, Index to);

}  // namespace yeewave::openmp
