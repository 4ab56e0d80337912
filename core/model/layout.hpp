#pragma once

#include <cstdint>

namespace yeewave {

using Index = std::int64_t;

#include "core/model/layout.h"

}  // namespace yeewave
