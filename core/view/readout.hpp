#pragma once

#include <string>

#include "core/view/shading.hpp"

namespace yeewave {

/// A place and the field there, as text: "x = 4 mm   y = 0 m   Ez = 1.2 kV/m".
std::string readout(const Picture& picture, Vec2 place, const Legend& legend = {});

}  // namespace yeewave
