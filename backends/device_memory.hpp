#pragma once

#include <span>
#include <type_traits>
#include <vector>

#include "backends/compute.hpp"

namespace yeewave {

/// A device's arrays, by Slot. The host's floats become the device's `Real` on the way, and back.
class DeviceMemory {
 public:
  explicit DeviceMemory(Compute& compute)
      : compute_(compute), is_double_(compute.traits().walker == Walker::reference) {}

  const Handles& handles() const { return handles_; }

  /// Makes room for `count` reals. If that takes new memory, it is all zeros.
  void reserve(Slot slot, Index count) {
    reserve_bytes(slot, count * (is_double_ ? sizeof(double) : sizeof(float)));
  }
  void clear(Slot slot, Index count) {
    arrays_[slot] = {};
    reserve(slot, count);
  }
  void exchange(Slot a, Slot b) {
    std::swap(arrays_[a], arrays_[b]);
    std::swap(handles_[a], handles_[b]);
  }

  template <class Range>
  void put(Slot slot, const Range& range) {
    const std::span values(range);
    if constexpr (std::is_same_v<typename Range::value_type, float>) {
      if (is_double_) return put(slot, std::vector<double>(values.begin(), values.end()));
    }
    reserve_bytes(slot, values.size_bytes());
    if (!values.empty()) compute_.upload(handles_[slot], values.data(), values.size_bytes());
  }

  /// Waits for the device, even for no values.
  std::vector<float> get(Slot slot, Index count) {
    if (!is_double_) return download<float>(slot, count);
    const std::vector<double> values = download<double>(slot, count);
    return {values.begin(), values.end()};
  }

 private:
  struct Array {
    Buffer buffer;
    std::size_t bytes = 0;
  };

  void reserve_bytes(Slot slot, std::size_t bytes) {
    bytes = std::max(bytes, sizeof(double));
    if (bytes <= arrays_[slot].bytes) return;
    // An array that grows is likely to do so again, with each edit.
    if (arrays_[slot].bytes > 0) bytes += bytes / 8;
    arrays_[slot] = {compute_.allocate(bytes), bytes};
    handles_[slot] = arrays_[slot].buffer.get();
  }

  template <class Real>
  std::vector<Real> download(Slot slot, Index count) {
    reserve(slot, count);
    std::vector<Real> values(std::max<Index>(count, 1));
    compute_.download(handles_[slot], values.data(), values.size() * sizeof(Real));
    values.resize(count);
    return values;
  }

  Compute& compute_;
  bool is_double_;
  std::array<Array, kSlots> arrays_;
  Handles handles_{};
};

}  // namespace yeewave
