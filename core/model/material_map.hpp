#pragma once

#include <cstdint>
#include <vector>

#include "core/model/model.hpp"

namespace yeewave {

/// At the domain's nodes, row by row.
struct MaterialMap {
  /// Each cell's mean of the materials' `epsilon`, with `pec` as 1.
  std::vector<float> epsilon;
  std::vector<std::uint8_t> pec;
};

MaterialMap map_materials(const Model& model);

}  // namespace yeewave
