#include "backends/host_compute.hpp"

#include <cstring>
#include <new>

#include "core/engine/host_memory.hpp"
#include "core/system/system.hpp"

namespace yeewave {

Buffer HostCompute::allocate(std::size_t bytes) {
  // The small cases of a sweep would spend a fifth of their time mapping and unmapping pages.
  constexpr std::size_t kLeastMapped = 1 << 20;
  constexpr std::align_val_t kCacheLine{64};
  if (bytes < kLeastMapped) {
    return {std::memset(::operator new(bytes, kCacheLine), 0, bytes),
            [](void* p) { ::operator delete(p, kCacheLine); }};
  }
  return os::map_pages(bytes);
}

void HostCompute::upload(void* buffer, const void* data, std::size_t bytes) {
  std::memcpy(buffer, data, bytes);
}

void HostCompute::download(void* buffer, void* data, std::size_t bytes) { std::memcpy(data, buffer, bytes); }

std::int64_t host_memory_bytes() { return static_cast<std::int64_t>(host_memory_limit()); }

}  // namespace yeewave
