// The OpenCL module's host side.
#include <CL/opencl.hpp>
#include <algorithm>
#include <bit>
#include <embedded/opencl_common.hpp>
#include <embedded/opencl_cpu.hpp>
#include <embedded/opencl_gpu.hpp>
#include <embedded/opencl_items.hpp>
#include <map>
#include <mutex>
#include <string>

#include "backends/compute.hpp"

namespace yeewave::opencl {
namespace {

constexpr std::size_t kItemThreads = 64;
constexpr std::size_t kSharedBytesPerRow = 2 * sizeof(float) * kThreadColumns * (kLargeWidth + kLargeHeight);

std::string describe(const cl::Error& error) {
  return std::string(error.what()) + " failed with error " + std::to_string(error.err());
}

/// Runs calls of the OpenCL API, and words its errors.
template <class Calls>
auto guarded(Calls calls) {
  try {
    return calls();
  } catch (const cl::BuildError& error) {
    const auto logs = error.getBuildLog();
    throw std::runtime_error("OpenCL could not compile the kernels: " +
                             (logs.empty() ? describe(error) : logs[0].second));
  } catch (const cl::Error& error) {
    throw std::runtime_error("OpenCL: " + describe(error));
  }
}

/// A device's context and compiled programs, which outlive any one run.
class Workshop {
 public:
  explicit Workshop(cl::Device device) : device_(std::move(device)), context_(device_) {}

  const cl::Device& device() const { return device_; }
  const cl::Context& context() const { return context_; }

  cl::Kernel kernel(const char* text, const std::string& options) {
    const std::scoped_lock lock(mutex_);
    if (!programs_.contains(options)) {
      const cl::Program program(context_, std::string(embedded::opencl_common) + text);
      program.build({device_}, ("-w -cl-std=CL1.2 -cl-denorms-are-zero " + options).c_str());
      programs_[options] = program;
    }
    return {programs_[options], "run"};
  }

 private:
  cl::Device device_;
  cl::Context context_;
  std::mutex mutex_;
  std::map<std::string, cl::Program> programs_;
};

bool is_cpu(const cl::Device& device) { return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0; }

/// NVIDIA's driver takes PTX in a kernel, and from Volta on that has a memory model.
bool has_ptx(const cl::Device& device) {
  return device.getInfo<CL_DEVICE_EXTENSIONS>().contains("cl_nv_device_attribute_query") &&
         device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() >= 7;
}

Traits traits_of(const cl::Device& device, const Tuning& tuning) {
  Traits traits{.walker = tuning.walker.value_or(is_cpu(device) ? Walker::cpu : Walker::gpu),
                .workers = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
                .thread_rows = tuning.thread_rows.value_or(kMostThreadRows),
                // A CPU's compiler copies the code after each barrier that lies in a branch.
                .mixes_variants = !is_cpu(device),
                .chains_passes = has_ptx(device)};
  if (is_cpu(device)) traits.workers = std::min(traits.workers, tuning.threads.value_or(traits.workers));
  const std::size_t rows =
      std::min<std::size_t>(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() / kThreadColumns,
                            device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() / kSharedBytesPerRow);
  while (traits.thread_rows > 1 && static_cast<std::size_t>(traits.thread_rows) > rows)
    traits.thread_rows /= 2;
  return traits;
}

class OpenclCompute final : public Compute {
 public:
  OpenclCompute(Workshop& workshop, const Tuning& tuning)
      : workshop_(workshop),
        traits_(traits_of(workshop.device(), tuning)),
        queue_(workshop.context(), workshop.device()) {}
  ~OpenclCompute() override { clFinish(queue_.get()); }

  Traits traits() const override { return traits_; }

  Buffer allocate(std::size_t bytes) override {
    return guarded([&] {
      const cl::Buffer buffer(workshop_.context(), CL_MEM_READ_WRITE, bytes);
      queue_.enqueueFillBuffer(buffer, cl_uchar{0}, 0, bytes);
      return Buffer(std::make_shared<cl::Buffer>(buffer), buffer.get());
    });
  }

  void upload(void* buffer, const void* data, std::size_t bytes) override {
    guarded([&] { queue_.enqueueWriteBuffer(held(buffer), CL_TRUE, 0, bytes, data); });
  }

  void download(void* buffer, void* data, std::size_t bytes) override {
    guarded([&] { queue_.enqueueReadBuffer(held(buffer), CL_TRUE, 0, bytes, data); });
  }

  void launch(Kernel kernel, int variants, const Handles& memory, const Job& job) override {
    guarded([&] {
      const bool walks_gpu = kernel == kWalk && traits_.walker == Walker::gpu;
      if (walks_gpu && traits_.mixes_variants) variants = compiled_variants(variants);
      cl::Kernel& entry = kernels_[kernel == kWalk ? variants : -1];
      if (entry.get() == nullptr) entry = compiled(kernel, variants);
      for (cl_uint slot = 0; slot < kSlots; ++slot) entry.setArg(slot, sizeof(cl_mem), &memory[slot]);
      entry.setArg(kSlots, job);
      entry.setArg(kSlots + 1, static_cast<cl_int>(kernel));
      const auto items = static_cast<std::size_t>(job.items);
      const std::size_t local = walks_gpu         ? kThreadColumns * traits_.thread_rows
                                : kernel == kWalk ? 1
                                                  : kItemThreads;
      const std::size_t groups = kernel == kWalk ? items : (items + local - 1) / local;
      queue_.enqueueNDRangeKernel(entry, cl::NullRange,
                                  cl::NDRange(groups * local, walks_gpu ? job.passes : 1),
                                  cl::NDRange(local, 1));
    });
  }

 private:
  static cl::Buffer held(void* buffer) { return cl::Buffer(static_cast<cl_mem>(buffer), true); }

  cl::Kernel compiled(Kernel kernel, int variants) {
    if (kernel != kWalk) return workshop_.kernel(embedded::opencl_items, "");
    if (traits_.walker == Walker::cpu) return workshop_.kernel(embedded::opencl_cpu, "-DCPU_WALKER");
    const auto set = static_cast<unsigned>(variants);
    const std::string which = std::has_single_bit(set)
                                  ? " -DONLY_VARIANT=" + std::to_string(std::countr_zero(set))
                                  : " -DVARIANTS=" + std::to_string(set);
    return workshop_.kernel(embedded::opencl_gpu, "-DTHREAD_ROWS=" + std::to_string(traits_.thread_rows) +
                                                      which + (traits_.chains_passes ? " -DHAS_PTX" : ""));
  }

  Workshop& workshop_;
  Traits traits_;
  cl::CommandQueue queue_;
  std::map<int, cl::Kernel> kernels_;
};

class OpenclDriver final : public Driver {
 public:
  /// A platform or device that fails is listed with its error, and hides no other.
  OpenclDriver() {
    std::vector<cl::Platform> platforms;
    try {
      cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
      return;  // the loader's way of saying that there is none
    }
    for (const cl::Platform& platform : platforms) {
      std::vector<cl::Device> found;
      try {
        platform.getDevices(CL_DEVICE_TYPE_ALL, &found);
      } catch (const cl::Error& error) {
        entries_.push_back({{.name = "An OpenCL platform", .available = false, .reason = describe(error)}});
      }
      for (const cl::Device& device : found) entries_.push_back({info_of(device), device});
    }
    // `opencl` alone names the first.
    std::ranges::stable_sort(entries_, [](const Entry& a, const Entry& b) {
      return std::pair(a.info.available, a.info.is_gpu) > std::pair(b.info.available, b.info.is_gpu);
    });
  }

  std::vector<DeviceInfo> devices() const override {
    if (entries_.empty())
      throw std::runtime_error("no OpenCL driver is installed; install your GPU's, or pocl-opencl-icd");
    std::vector<DeviceInfo> list;
    list.reserve(entries_.size());
    for (const Entry& entry : entries_) list.push_back(entry.info);
    return list;
  }

  std::unique_ptr<Compute> open(std::size_t index, const Tuning& tuning) const override {
    return guarded([&] {
      const std::scoped_lock lock(mutex_);
      Workshop& workshop = workshops_.try_emplace(index, entries_[index].device).first->second;
      return std::make_unique<OpenclCompute>(workshop, tuning);
    });
  }

 private:
  struct Entry {
    DeviceInfo info;
    cl::Device device;
  };

  static DeviceInfo info_of(const cl::Device& device) {
    DeviceInfo info{.name = "An OpenCL device"};
    try {
      info.name = device.getInfo<CL_DEVICE_NAME>();
      info.is_gpu = !is_cpu(device);
      info.memory_bytes = static_cast<Index>(device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>());
      if (device.getInfo<CL_DEVICE_AVAILABLE>() == CL_FALSE ||
          device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_FALSE) {
        info.reason = "its driver says that it is unavailable, or has no compiler";
      } else if (device.getInfo<CL_DEVICE_OPENCL_C_VERSION>() < "OpenCL C 1.2") {
        info.reason = "its driver is older than OpenCL 1.2; update it";
      }
    } catch (const cl::Error& error) {
      info.reason = describe(error);
    }
    info.available = info.reason.empty();
    return info;
  }

  std::vector<Entry> entries_;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, Workshop> workshops_;
};

}  // namespace
}  // namespace yeewave::opencl

// It is never destroyed: at exit, the vendors' drivers may be gone before it.
extern "C" const yeewave::Driver* yeewave_driver() {
  static const auto* driver = new yeewave::opencl::OpenclDriver;
  return driver;
}
