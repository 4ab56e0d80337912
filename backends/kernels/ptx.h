// The part of the preludes that CUDA shares with NVIDIA's OpenCL, whose language has no words for these.
#if defined(__CUDACC__) || defined(HAS_PTX)

DEVICE int acquire(GLOBAL int* from) {
  int value;
  __asm__ volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(value) : "l"(from) : "memory");
  return value;
}
DEVICE void release(GLOBAL int* to, int value) {
  __asm__ volatile("st.release.gpu.global.s32 [%0], %1;" : : "l"(to), "r"(value) : "memory");
}
DEVICE void call_into_cache(GLOBAL const float* at) {
  __asm__ volatile("prefetch.global.L2 [%0];" : : "l"(at));
}

#endif
