#pragma once

#include "core/model/model.hpp"

namespace yeewave {

/// Warnings of sources and monitors that are so placed as to measure poorly, each with its remedy.
std::vector<std::string> gauge_advice(const Model& model);

}  // namespace yeewave
