#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/scene/vec2.hpp"

namespace yeewave {

/// What is known of a run before it starts.
struct Summary {
  /// The absorber is not counted.
  std::array<std::int64_t, 2> cells{};
  Vec2 cell;
  double dt = 0;
  /// Exact if `steps_are_exact`; else the run goes on until its field settles, and this is an estimate.
  std::int64_t steps = 0;
  bool steps_are_exact = true;
  std::int64_t device_bytes = 0;
  std::int64_t host_bytes = 0;
  std::vector<std::string> warnings;

  double cell_count() const { return static_cast<double>(cells[0]) * static_cast<double>(cells[1]); }
};

struct Model;
Summary summarize(const Model& model);
std::int64_t device_bytes(const Model& model);

}  // namespace yeewave
