// The C++ prelude of the CPU walker. YEEWAVE_LANES is the width of this build's vectors. All of it has
// internal linkage or is inlined, so that no code for one instruction set stands in for another's.
#include "backends/openmp/kernels.hpp"

#include <utility>

#if YEEWAVE_LANES > 4
#include <immintrin.h>
#endif

#define DEVICE inline __attribute__((always_inline))
#define OUTLINED __attribute__((noinline))
#define GLOBAL
#define UNROLL _Pragma("GCC unroll 16")

namespace yeewave::openmp {
namespace {

constexpr int kLanes = YEEWAVE_LANES;
using Real = float;
using Value = float __attribute__((vector_size(kLanes * sizeof(float))));
using Unaligned = float __attribute__((vector_size(kLanes * sizeof(float)), aligned(alignof(float))));

DEVICE Value fused(Value a, Value b, Value c) {
#if YEEWAVE_LANES == 16
  return _mm512_fmadd_ps(a, b, c);
#elif YEEWAVE_LANES == 8
  return _mm256_fmadd_ps(a, b, c);
#else
  return a * b + c;
#endif
}

DEVICE Value splat(float value) { return value - Value{}; }
DEVICE Value load(const float* from) { return *reinterpret_cast<const Unaligned*>(from); }
DEVICE Value load_private(const float* from) { return load(from); }
DEVICE void store(float* to, Value value) { *reinterpret_cast<Unaligned*>(to) = value; }
DEVICE void call_into_cache(const float* at) { __builtin_prefetch(at, 0, 2); }
DEVICE int take_ticket(int* counter) { return __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED); }

template <int first, int... lane>
DEVICE Value lanes_from(Value a, Value b, std::integer_sequence<int, lane...> /*lanes*/) {
  return __builtin_shufflevector(a, b, (first + lane)...);
}
/// The vector one cell on from `a`, and the one a cell back from `b`, where `b` follows `a`.
DEVICE Value next_lanes(Value a, Value b) {
  return lanes_from<1>(a, b, std::make_integer_sequence<int, kLanes>());
}
DEVICE Value previous_lanes(Value a, Value b) {
  return lanes_from<kLanes - 1>(a, b, std::make_integer_sequence<int, kLanes>());
}

// clang-format off
#include "core/model/update.h"
#include "backends/kernels/memory.h"
#include "backends/kernels/items.h"
#include "backends/kernels/cpu_ring.h"
#include "backends/kernels/cpu_walker.h"
// clang-format on

}  // namespace

template <int lanes>
void run(Kernel kernel, void* const* memory, const Job& job, Index from, Index to) {
  Memory m;
  __builtin_memcpy(&m, memory, sizeof m);
  const Job own = job;  // a copy, which no store can change, stays in registers
  const auto each = [&](auto work) {
    for (Index item = from; item < to; ++item) work(item);
  };
  if (kernel == kWalk) return each([&](Index item) { walk_cpu(&m, &job, static_cast<int>(item)); });
  if (kernel == kGather) return each([&](Index item) { gather(&m, &own, item); });
  each([&](Index item) { run_item(kernel, &m, &own, item); });
}

template void run<kLanes>(Kernel, void* const*, const Job&, Index, Index);

}  // namespace yeewave::openmp
