#pragma once

#include <string_view>

namespace yeewave {

/// Whether a monitor's warning only asks for a longer run, which a run that goes on answers by itself.
inline bool is_cured_by_time(std::string_view warning) {
  const std::size_t remedy = warning.rfind("; run ");
  return remedy != std::string_view::npos && warning.find("longer", remedy) != std::string_view::npos;
}

}  // namespace yeewave
