// All that a kind of device must supply: memory, and a way to launch the kernels.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "backends/kernels/job.hpp"
#include "core/engine/device.hpp"

namespace yeewave {

enum class Walker { gpu, cpu, reference };

/// What the planner needs to know of a device.
struct Traits {
  Walker walker = Walker::cpu;
  /// Threads of a CPU, multiprocessors of a GPU.
  int workers = 1;
  int thread_rows = kMostThreadRows;
  /// Whether one launch may hold tiles of several variants.
  bool mixes_variants = true;
  /// Whether work groups start in order and see each other's stores, so that one may wait for an earlier one.
  bool chains_passes = false;
};

/// Overrides of the planner's and the device's choices, for tests and benchmarks. None changes a result.
struct Tuning {
  /// OpenCL only.
  std::optional<Walker> walker;
  std::optional<int> thread_rows;
  /// Steps to a pass.
  std::optional<int> depth;
  /// Passes to a launch of the GPU walker.
  std::optional<int> passes;
  std::optional<int> ahead;
  std::optional<bool> large_tiles;
  std::optional<bool> mixes_variants;
  /// The CPU walker's own cells to a tile.
  std::optional<std::array<int, 2>> tile;
  /// OpenMP only.
  std::optional<int> threads;
  std::optional<int> lanes;
};

/// An allocation: a pointer, or the driver's handle. Its deleter releases it.
using Buffer = std::shared_ptr<void>;

/// The members of the kernels' `Memory`, in their order.
enum Slot {
  kIn,
  kOut,
  kPages,
  kBlocks,
  kLines,
  kStrips,
  kTiles,
  kGroups,
  kPortList,
  kSiteSummands,
  kSummands,
  kTable,
  kDrive,
  kSamples,
  kScratch,
  kCounters,
  kReport,
  kSpectrumSites,
  kGathered,
  kPhasors,
  kSums,
  kMeans,
  kSlots
};
using Handles = std::array<void*, kSlots>;

/// An in-order queue on one device. Failures are exceptions.
class Compute {
 public:
  virtual ~Compute() = default;
  virtual Traits traits() const = 0;
  /// Filled with zeros.
  virtual Buffer allocate(std::size_t bytes) = 0;
  /// `data` may be reused as soon as this returns.
  virtual void upload(void* buffer, const void* data, std::size_t bytes) = 0;
  /// Waits for all earlier work.
  virtual void download(void* buffer, void* data, std::size_t bytes) = 0;
  /// Runs `job.items` items or CPU workers, or that many GPU tiles for each pass. `variants` is the set that
  /// the GPU tiles are of.
  virtual void launch(Kernel kernel, int variants, const Handles& memory, const Job& job) = 0;
};

/// A kind of device. A module exports one as `extern "C" const Driver* yeewave_driver()`.
class Driver {
 public:
  virtual ~Driver() = default;
  /// Their ids are left to the registry. Throws, with the reason, if there is none.
  virtual std::vector<DeviceInfo> devices() const = 0;
  virtual std::unique_ptr<Compute> open(std::size_t index, const Tuning& tuning) const = 0;
};

}  // namespace yeewave
