#pragma once

#include <span>
#include <vector>

#include "core/scene/constants.hpp"

namespace yeewave {

/// amplitude * ratio^n.
struct Exponential {
  Complex ratio;
  Complex amplitude;
};

/// The exponentials whose sum is `samples`, by the shift invariance of their subspace (ESPRIT). It finds
/// fewer than `order`, and none whose root mean square is below `noise`. Its time is linear in the samples.
std::vector<Exponential> fit_exponentials(std::span<const Complex> samples, int order, double noise);

}  // namespace yeewave
