#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace yeewave {

class Backend;
struct Model;

struct DeviceInfo {
  /// "cpu", "cuda:0", "opencl:1", "reference"; a kind that is missing has its bare name, "cuda".
  std::string id;
  std::string name;
  bool available = true;
  /// Why it is not available, and the remedy.
  std::string reason;
  bool is_gpu = false;
  std::int64_t memory_bytes = 0;
};

/// Something that can step a model. It may be shared between threads; each Backend belongs to one at a time.
class Device {
 public:
  virtual ~Device() = default;
  virtual const DeviceInfo& info() const = 0;
  /// A field at rest. Throws if the device fails or lacks the memory.
  virtual std::unique_ptr<Backend> open(std::shared_ptr<const Model> model) const = 0;
};

using DevicePtr = std::shared_ptr<const Device>;

}  // namespace yeewave
