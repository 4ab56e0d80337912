// The OpenCL C prelude. The host defines THREAD_ROWS, and VARIANTS or ONLY_VARIANT, for the GPU walker (and
// HAS_PTX on NVIDIA's driver), CPU_WALKER for the other, and neither for the item kernels.
#pragma OPENCL FP_CONTRACT OFF

#define DEVICE static inline __attribute__((always_inline))
#define OUTLINED static __attribute__((noinline))
#define GLOBAL __global
#define LOCAL __local
#define UNROLL _Pragma("unroll")

typedef long Index;
typedef float Real;

#ifdef CPU_WALKER

enum { kLanes = 16 };
typedef float16 Value;
typedef float16 __attribute__((aligned(4))) Unaligned;

DEVICE Value splat(float value) { return (Value)(value); }
DEVICE Value load(GLOBAL const float* from) { return *(GLOBAL const Unaligned*)from; }
DEVICE Value load_private(const float* from) { return *(const Unaligned*)from; }
DEVICE void store(GLOBAL float* to, Value value) { *(GLOBAL Unaligned*)to = value; }
DEVICE Value next_lanes(Value a, Value b) { return (Value)(a.s12345678, a.s9abc, a.sde, a.sf, b.s0); }
DEVICE Value previous_lanes(Value a, Value b) { return (Value)(a.sf, b.s0, b.s12, b.s3456, b.s789abcde); }
#ifdef __clang__
// PoCL's prefetch() does nothing.
DEVICE void call_into_cache(GLOBAL const float* at) { __builtin_prefetch((const void*)(size_t)at, 0, 2); }
#else
DEVICE void call_into_cache(GLOBAL const float* at) { prefetch(at, 1); }
#endif
DEVICE int take_ticket(GLOBAL int* counter) { return atomic_inc(counter); }

#else

typedef float Value;

DEVICE int thread_index(void) { return (int)get_local_id(0); }
DEVICE void synchronize(void) { barrier(CLK_LOCAL_MEM_FENCE); }

DEVICE void load_four(float* to, GLOBAL const float* from) {
  const float4 four = *(GLOBAL const float4*)from;
  to[0] = four.x, to[1] = four.y, to[2] = four.z, to[3] = four.w;
}
DEVICE void store_four(GLOBAL float* to, const float* from) {
  *(GLOBAL float4*)to = (float4)(from[0], from[1], from[2], from[3]);
}
DEVICE void load_pair(float* to, GLOBAL const float* from) {
  const float2 two = *(GLOBAL const float2*)from;
  to[0] = two.x, to[1] = two.y;
}
DEVICE void store_pair(GLOBAL float* to, const float* from) {
  *(GLOBAL float2*)to = (float2)(from[0], from[1]);
}
DEVICE void load_shared(float* to, LOCAL const float* from) {
  const float2 two = *(LOCAL const float2*)from;
  to[0] = two.x, to[1] = two.y;
}
DEVICE void store_shared(LOCAL float* to, float a, float b) { *(LOCAL float2*)to = (float2)(a, b); }

#ifndef HAS_PTX
DEVICE int acquire(GLOBAL int* from) { return atomic_or(from, 0); }
DEVICE void release(GLOBAL int* to, int value) { atomic_xchg(to, value); }
DEVICE void call_into_cache(GLOBAL const float* at) { prefetch(at, 1); }
#endif

#endif

#ifdef THREAD_ROWS
enum { kThreadRows = THREAD_ROWS };
#endif

DEVICE Value fused(Value a, Value b, Value c) { return fma(a, b, c); }
