// Work on a state's values on the host.
#pragma once

#include <optional>

#include "core/engine/backend.hpp"

namespace yeewave {

/// Whether a state of one model is, as it stands, a state of the other. They share a grid.
bool states_agree(const Model& from, const Model& to);

/// The state for an edited model. A pole carries on where it is unchanged, and elsewhere starts from rest.
std::vector<float> carried_over(std::vector<float> values, const Model& from, const Model& to);

/// Noise at every node of the domain that is not metal. It is the same at each call.
std::vector<float> noise_for(const Model& model);

/// The middle of the nodes that are not finite, or else the largest node.
Vec2 worst_position(const std::vector<float>& values, const Model& model);

}  // namespace yeewave
