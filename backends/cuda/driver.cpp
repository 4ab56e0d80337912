// The CUDA module's host side.
#include <stdexcept>
#include <string>

#include "backends/compute.hpp"
#include "backends/cuda/kernels.hpp"

namespace yeewave::cuda {
namespace {

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // or the next launch would report it again
  throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(status));
}

class CudaCompute final : public Compute {
 public:
  explicit CudaCompute(int device) : device_(device) {
    select();
    check(check_kernels(&overlaps_));
    check(cudaDeviceGetAttribute(&multiprocessors_, cudaDevAttrMultiProcessorCount, device));
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    stream_.reset(stream);
  }

  Traits traits() const override {
    return {.walker = Walker::gpu, .workers = multiprocessors_, .chains_passes = true};
  }

  Buffer allocate(std::size_t bytes) override {
    select();
    void* pointer = nullptr;
    check(cudaMalloc(&pointer, bytes));
    Buffer buffer(pointer, cudaFree);
    check(cudaMemsetAsync(pointer, 0, bytes, stream_.get()));
    return buffer;
  }

  // From pageable memory, the call returns once the data is staged.
  void upload(void* buffer, const void* data, std::size_t bytes) override {
    select();
    check(cudaMemcpyAsync(buffer, data, bytes, cudaMemcpyHostToDevice, stream_.get()));
  }

  void download(void* buffer, void* data, std::size_t bytes) override {
    select();
    check(cudaMemcpyAsync(data, buffer, bytes, cudaMemcpyDeviceToHost, stream_.get()));
    check(cudaStreamSynchronize(stream_.get()));
  }

  void launch(Kernel kernel, int variants, const Handles& memory, const Job& job) override {
    select();
    check(cuda::launch(kernel, variants, memory.data(), job, stream_.get(), overlaps_));
  }

 private:
  // The current device belongs to the calling thread, which may use others too.
  void select() const { check(cudaSetDevice(device_)); }

  int device_;
  int multiprocessors_ = 0;
  bool overlaps_ = false;
  std::unique_ptr<CUstream_st, cudaError_t (*)(cudaStream_t)> stream_{nullptr, cudaStreamDestroy};
};

class CudaDriver final : public Driver {
 public:
  std::vector<DeviceInfo> devices() const override {
    int count = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
      throw std::runtime_error("it needs an NVIDIA GPU and a driver for CUDA " +
                               std::to_string(CUDART_VERSION / 1000) + " (" + cudaGetErrorString(status) +
                               ")");
    }
    std::vector<DeviceInfo> list;
    for (int device = 0; device < count; ++device) {
      cudaDeviceProp properties{};
      const cudaError_t status = cudaGetDeviceProperties(&properties, device);
      DeviceInfo info{.name = properties.name,
                      .is_gpu = true,
                      .memory_bytes = static_cast<Index>(properties.totalGlobalMem)};
      if (status != cudaSuccess) {
        info.reason = cudaGetErrorString(status);
      } else if (10 * properties.major + properties.minor < 75) {
        info.reason = "the CUDA back end needs compute capability 7.5; use this GPU through OpenCL";
      }
      info.available = info.reason.empty();
      list.push_back(info);
    }
    return list;
  }

  std::unique_ptr<Compute> open(std::size_t index, const Tuning& /*tuning*/) const override {
    return std::make_unique<CudaCompute>(static_cast<int>(index));
  }
};

}  // namespace
}  // namespace yeewave::cuda

extern "C" const yeewave::Driver* yeewave_driver() {
  static const yeewave::cuda::CudaDriver driver;
  return &driver;
}
