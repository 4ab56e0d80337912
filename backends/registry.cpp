#include "backends/registry.hpp"

#include <fmt/format.h>
#include <omp.h>

#include <algorithm>
#include <atomic>
#include <charconv>

#include "backends/host_compute.hpp"
#include "backends/kernel_backend.hpp"
#include "backends/modules.hpp"
#include "backends/tuned_device.hpp"
#include "core/engine/memory.hpp"

namespace yeewave {
namespace {

std::atomic<int> chosen_threads = 0;

const Driver& module_driver(std::string_view kind, std::string_view if_missing) {
  return *reinterpret_cast<const Driver* (*)()>(module_entry(kind, "yeewave_driver", if_missing))();
}

struct Kind {
  std::string_view id;
  std::string_view title;
  bool is_numbered;
  const Driver& (*driver)();
};

const std::array kKinds{
    Kind{"cuda", "CUDA", true,
         []() -> const Driver& {
           return module_driver("cuda",
                                "this build has no CUDA back end; install the CUDA toolkit and build again");
         }},
    Kind{"opencl", "OpenCL", true,
         []() -> const Driver& {
           return module_driver("opencl", "libyeewave_opencl.so is not beside the program; build again");
         }},
    Kind{"cpu", "OpenMP", false, openmp_driver}, Kind{"reference", "Reference", false, reference_driver}};

std::vector<DeviceInfo> devices_of(const Kind& kind) {
  try {
    std::vector<DeviceInfo> list = kind.driver().devices();
    for (std::size_t n = 0; n < list.size(); ++n)
      list[n].id = kind.is_numbered ? fmt::format("{}:{}", kind.id, n) : std::string(kind.id);
    return list;
  } catch (const std::exception& error) {
    return {{.id = std::string(kind.id),
             .name = std::string(kind.title),
             .available = false,
             .reason = error.what()}};
  }
}

class KernelDevice final : public Device {
 public:
  KernelDevice(const Driver& driver, std::size_t index, DeviceInfo info, const Tuning& tuning)
      : driver_(driver), index_(index), info_(std::move(info)), tuning_(tuning) {
    if (!tuning_.threads) tuning_.threads = thread_limit();
  }

  const DeviceInfo& info() const override { return info_; }

  std::unique_ptr<Backend> open(std::shared_ptr<const Model> model) const override {
    MemoryBudget(info_, {}).check(*model);
    return make_backend(driver_.open(index_, tuning_), std::move(model), tuning_);
  }

 private:
  const Driver& driver_;
  std::size_t index_;
  DeviceInfo info_;
  Tuning tuning_;
};

/// Whether a GPU would save more than its driver takes to start. The figures are seconds.
bool is_worth_a_gpu(const Summary& job) {
  constexpr double kStart = 0.35;
  constexpr double kShortestGpuStep = 1e-6;
  constexpr double kCellOnACore = 0.4e-9;
  // More threads help a small grid little, since their halos grow.
  const double threads = std::clamp(std::sqrt(job.cell_count()) / 150, 1.0, 1.0 * thread_limit());
  const double saved = job.cell_count() * kCellOnACore / threads - kShortestGpuStep;
  return saved * static_cast<double>(job.steps) > kStart;
}

}  // namespace

std::vector<DeviceInfo> list_devices() {
  std::vector<DeviceInfo> all;
  for (const Kind& kind : kKinds) {
    for (DeviceInfo& info : devices_of(kind)) all.push_back(std::move(info));
  }
  return all;
}

DevicePtr find_device(std::string_view id, const Tuning& tuning) {
  const std::size_t colon = std::min(id.find(':'), id.size());
  const auto* kind = std::ranges::find_if(kKinds, [&](const Kind& k) { return k.id == id.substr(0, colon); });
  std::size_t index = 0;
  const char* end = id.data() + id.size();
  const bool has_bad_number =
      colon < id.size() &&
      (colon + 1 == id.size() || std::from_chars(id.data() + colon + 1, end, index).ptr != end);
  if (kind == kKinds.end() || has_bad_number) {
    throw InputError(
        fmt::format("\"{}\" is not a device; use auto, cpu, opencl[:N], cuda[:N] or reference", id));
  }
  const std::vector<DeviceInfo> list = devices_of(*kind);
  const DeviceInfo& info = list[std::min(index, list.size() - 1)];
  if (!info.available || index >= list.size()) {
    throw std::runtime_error(
        fmt::format("the device {} is not available: {}; `yeewave devices` lists those that are", id,
                    info.available ? fmt::format("the last of its kind is {}", info.id) : info.reason));
  }
  return std::make_shared<KernelDevice>(kind->driver(), index, info, tuning);
}

DevicePtr find_device(std::string_view id) { return find_device(id, {}); }

DevicePtr choose_device(std::string_view id, const Summary& job) {
  if (id != "auto") return find_device(id);
  if (is_worth_a_gpu(job)) {
    for (const Kind& kind : kKinds) {
      for (const DeviceInfo& info : devices_of(kind)) {
        if (info.available && info.is_gpu && info.memory_bytes > job.device_bytes)
          return find_device(info.id);
      }
    }
  }
  return find_device("cpu");
}

void limit_threads(int threads) {
  chosen_threads = threads;
  omp_set_num_threads(threads);
}

int thread_limit() { return chosen_threads > 0 ? chosen_threads.load() : omp_get_max_threads(); }

}  // namespace yeewave
