#pragma once

#include <string>
#include <vector>

#include "core/model/model.hpp"

namespace yeewave {

/// Warnings of what will make a model's results poor, each with its remedy.
std::vector<std::string> advice_for(const Model& model);

}  // namespace yeewave
