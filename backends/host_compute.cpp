#include "backends/host_compute.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

#include "core/engine/host_memory.hpp"

namespace yeewave {

Buffer HostCompute::allocate(std::size_t bytes) {
  // The small cases of a sweep would spend a fifth of their time mapping and unmapping pages.
  constexpr std::size_t kLeastMapped = 1 << 20;
  constexpr std::align_val_t kCacheLine{64};
  if (bytes < kLeastMapped) {
    return {std::memset(::operator new(bytes, kCacheLine), 0, bytes),
            [](void* p) { ::operator delete(p, kCacheLine); }};
  }
  // Fresh pages are zero, aligned for any vector, and placed near the thread that first writes them.
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(pages, bytes, MADV_HUGEPAGE);  // a tile's rows lie far apart, each on a small page of its own
#endif
  return {pages, [bytes](void* p) { munmap(p, bytes); }};
}

void HostCompute::upload(void* buffer, const void* data, std::size_t bytes) {
  std::memcpy(buffer, data, bytes);
}

void HostCompute::download(void* buffer, void* data, std::size_t bytes) { std::memcpy(data, buffer, bytes); }

std::int64_t host_memory_bytes() { return static_cast<std::int64_t>(host_memory_limit()); }

}  // namespace yeewave
