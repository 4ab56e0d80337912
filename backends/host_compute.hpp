#pragma once

#include <cstdint>
#include <string>

#include "backends/compute.hpp"

namespace yeewave {

/// The memory of a device that is the host itself.
class HostCompute : public Compute {
 public:
  Buffer allocate(std::size_t bytes) override;
  void upload(void* buffer, const void* data, std::size_t bytes) override;
  void download(void* buffer, void* data, std::size_t bytes) override;
};

std::int64_t host_memory_bytes();

const Driver& openmp_driver();
const Driver& reference_driver();

}  // namespace yeewave
