// For scenes that must share a cell and a time step.
#pragma once

#include <memory>

#include "core/scene/scene.hpp"

namespace yeewave {

struct Model;

struct Resolution {
  /// The largest cell edge that was asked for or chosen.
  double cell = 0;
  double dt = 0;
  double cell_count = 0;
};

/// What build_model() would choose, for a small part of its cost. Throws InputError.
Resolution resolution_of(const Scene& scene);

/// build_model(), with a time step of at most `longest_step`.
std::shared_ptr<const Model> build_model(const Scene& scene, double longest_step);

}  // namespace yeewave
