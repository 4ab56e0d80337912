// A back end's field in SI units.
#pragma once

#include "core/analysis/results.hpp"
#include "core/engine/backend.hpp"

namespace yeewave {

/// The nodes in `region`, in no more than about `width` by `height` squares.
Window window_on(const Model& model, const Box& region, int width, int height);

/// From Backend::means(). It leaves `time` unset.
MeanField mean_field_of(std::span<const float> means, const Model& model, const Window& window);

/// Both need Backend::look_ahead() first, for the in-plane components. They leave `time` unset.
Picture take_picture(Backend& backend, const Model& model, Component component, const Window& window);
Snapshot take_snapshot(Backend& backend, const Model& model);

}  // namespace yeewave
