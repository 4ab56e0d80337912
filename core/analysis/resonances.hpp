#pragma once

#include <span>

#include "core/analysis/results.hpp"
#include "core/model/model.hpp"

namespace yeewave {

/// The resonances in a trace of the out-of-plane field, whose sources ended at sample `free_from`.
MonitorResult resonances_result(const Model& model, const Monitor& monitor, std::span<const double> trace,
                                Index free_from, std::vector<std::string>& warnings);

}  // namespace yeewave
