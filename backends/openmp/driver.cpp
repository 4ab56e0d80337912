#include <fmt/format.h>
#include <omp.h>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "backends/host_compute.hpp"
#include "backends/openmp/kernels.hpp"
#include "backends/registry.hpp"

namespace yeewave {
namespace {

/// Subnormal numbers at a wave's front would nearly halve the rate, so a thread drops them while this lives.
class FlushToZero {
 public:
#ifdef __x86_64__
  FlushToZero() { _mm_setcsr(saved_ | kFlushAndTreatAsZero); }
  ~FlushToZero() { _mm_setcsr(saved_); }

 private:
  static constexpr unsigned kFlushAndTreatAsZero = 0x8040;
  unsigned saved_ = _mm_getcsr();
#endif
};

struct Kernels {
  const char* name;
  decltype(&openmp::run<4>) run;
};

Kernels widest_kernels([[maybe_unused]] int most_lanes) {
#ifdef __x86_64__
  if (most_lanes >= 16 && __builtin_cpu_supports("avx512f")) return {"AVX-512", openmp::run<16>};
  if (most_lanes >= 8 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
    return {"AVX2", openmp::run<8>};
#endif
  return {"128-bit vectors", openmp::run<4>};
}

class OpenmpCompute final : public HostCompute {
 public:
  explicit OpenmpCompute(const Tuning& tuning)
      : threads_(tuning.threads.value_or(thread_limit())),
        kernels_(widest_kernels(tuning.lanes.value_or(kBlock))) {}

  Traits traits() const override { return {.walker = Walker::cpu, .workers = threads_}; }

  void launch(Kernel kernel, int /*variants*/, const Handles& memory, const Job& job) override {
    // Waking the other threads costs as much as some thousand small items.
    const bool are_runs = kernel == kReduceNorms || kernel == kTransformRun || kernel == kSuperposeRun;
    const bool is_worth_sharing = job.items > (kernel == kWalk ? 1 : are_runs ? 64 : 4096);
#pragma omp parallel default(shared) num_threads(threads_) if (is_worth_sharing)
    {
      [[maybe_unused]] const FlushToZero flush;
      const Index part = omp_get_thread_num();
      const Index parts = omp_get_num_threads();
      kernels_.run(kernel, memory.data(), job, job.items * part / parts, job.items * (part + 1) / parts);
    }
  }

 private:
  int threads_;
  Kernels kernels_;
};

class OpenmpDriver final : public Driver {
 public:
  std::vector<DeviceInfo> devices() const override {
    const int threads = thread_limit();
    return {{.name = fmt::format("OpenMP, {} thread{}, {}", threads, threads == 1 ? "" : "s",
                                 widest_kernels(kBlock).name),
             .memory_bytes = host_memory_bytes()}};
  }

  std::unique_ptr<Compute> open(std::size_t /*index*/, const Tuning& tuning) const override {
    return std::make_unique<OpenmpCompute>(tuning);
  }
};

}  // namespace

const Driver& openmp_driver() {
  static const OpenmpDriver driver;
  return driver;
}

}  // namespace yeewave
