#pragma once

#include "core/scene/outline.hpp"

namespace yeewave {

/// The dark part of an `image` shape's picture, laid over its `center` and `size`. Transparent pixels count
/// as white. Throws InputError.
Outline image_outline(const Shape& shape);

}  // namespace yeewave
