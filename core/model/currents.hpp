// Point and line sources, as currents on the grid.
#pragma once

#include "core/model/emitter.hpp"

namespace yeewave {

/// A current in one site's cell, for a source whose amplitude is 1 and whose phase is 0.
struct Current {
  Site site;
  /// In amperes or volts.
  double strength = 0;
  /// Its carrier leads by this many radians, and it fires this many seconds late.
  double phase = 0;
  double lag = 0;
};

inline bool is_current(const Source& source) {
  return source.type == SourceType::point || source.type == SourceType::line;
}

/// Throws InputError for a source outside the domain or inside `pec`.
std::vector<Current> currents_of(const Source& source, const Ground& ground);

}  // namespace yeewave
