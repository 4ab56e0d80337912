#pragma once

#include "backends/compute.hpp"
#include "core/engine/backend.hpp"

namespace yeewave {

/// The host logic that all devices share: a Backend on any Compute.
std::unique_ptr<Backend> make_backend(std::unique_ptr<Compute> compute, std::shared_ptr<const Model> model,
                                      const Tuning& tuning);

}  // namespace yeewave
