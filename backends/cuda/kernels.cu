// The CUDA prelude, and the kernels' entry points.
#include "backends/cuda/kernels.hpp"

#include <cstring>

#define DEVICE __device__ __forceinline__
#define GLOBAL
#define LOCAL
#define UNROLL _Pragma("unroll")

namespace yeewave::cuda {
namespace {

using Real = float;
using Value = float;
constexpr int kThreadRows = kMostThreadRows;

DEVICE float fused(float a, float b, float c) { return fmaf(a, b, c); }
DEVICE int thread_index() { return static_cast<int>(threadIdx.x); }
DEVICE void synchronize() { __syncthreads(); }

DEVICE void load_four(float* to, const float* from) {
  const float4 four = *reinterpret_cast<const float4*>(from);
  to[0] = four.x, to[1] = four.y, to[2] = four.z, to[3] = four.w;
}
DEVICE void store_four(float* to, const float* from) {
  *reinterpret_cast<float4*>(to) = make_float4(from[0], from[1], from[2], from[3]);
}
DEVICE void load_shared(float* to, const float* from) {
  const float2 two = *reinterpret_cast<const float2*>(from);
  to[0] = two.x, to[1] = two.y;
}
DEVICE void load_pair(float* to, const float* from) { load_shared(to, from); }
DEVICE void store_pair(float* to, const float* from) {
  *reinterpret_cast<float2*>(to) = make_float2(from[0], from[1]);
}
DEVICE void store_shared(float* to, float a, float b) { *reinterpret_cast<float2*>(to) = make_float2(a, b); }

/// The next launch may be set up while this one runs; it waits here until the last one's stores are done.
DEVICE void overlap_launches() {
#if __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
  cudaGridDependencySynchronize();
#endif
}

// clang-format off
#include "backends/kernels/ptx.h"
#include "core/model/update.h"
#include "backends/kernels/memory.h"
#include "backends/kernels/items.h"
#include "backends/kernels/gpu_patch.h"
#include "backends/kernels/gpu_walker.h"
#include "backends/kernels/gpu_passes.h"
// clang-format on

template <int variants>
__global__ __launch_bounds__(kThreads, 1) void walk(const __grid_constant__ Memory m,
                                                    const __grid_constant__ Job job) {
  __shared__ __align__(16) float shared[kSharedValues];
  overlap_launches();
  walk_gpu(variants, &m, &job, {static_cast<int>(blockIdx.x), static_cast<int>(blockIdx.y)}, shared);
}

constexpr int kItemThreads = 128;

template <int kernel>
__global__ void items(const __grid_constant__ Memory m, const __grid_constant__ Job job) {
  overlap_launches();
  const Index item = static_cast<Index>(blockIdx.x) * kItemThreads + threadIdx.x;
  if (item < job.items) run_item(kernel, &m, &job, item);
}

using Entry = void (*)(Memory, Job);

Entry entry(Kernel kernel, int variants) {
  if (kernel == kWalk) {
    if (compiled_variants(variants) == kCommonVariants) return walk<kCommonVariants>;
    return compiled_variants(variants) == kSeamlessVariants ? walk<kSeamlessVariants> : walk<kAllVariants>;
  }
  const Entry entries[kKernels] = {
      nullptr,        items<kSuperpose>, items<kReduceNorms>, items<kReducePicture>,
      items<kGather>, items<kTransform>, items<kClearMetal>,  items<kBlend>};
  return entries[kernel];
}

}  // namespace

cudaError_t launch(Kernel kernel, int variants, void* const* memory, const Job& job, cudaStream_t stream,
                   bool overlaps) {
  Memory m;
  std::memcpy(&m, memory, sizeof m);
  const dim3 blocks =
      kernel == kWalk ? dim3(job.items, job.passes) : dim3((job.items - 1) / kItemThreads + 1);
  cudaLaunchAttribute overlap{cudaLaunchAttributeProgrammaticStreamSerialization};
  overlap.val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t config{
      blocks, kernel == kWalk ? kThreads : kItemThreads, 0, stream, &overlap, overlaps ? 1U : 0U};
  return cudaLaunchKernelEx(&config, entry(kernel, variants), m, job);
}

cudaError_t check_kernels(bool* overlaps) {
  cudaFuncAttributes attributes{};
  const cudaError_t status = cudaFuncGetAttributes(&attributes, items<kGather>);
  *overlaps = attributes.ptxVersion >= 90;
  return status;
}

}  // namespace yeewave::cuda
