#pragma once

#include <string>

#include "core/model/guide.hpp"

namespace yeewave {

struct ModeSource {
  /// Throws InputError if the mode is not guided at the carrier.
  ModeSource(const Source& source, const Ground& ground);

  Mode mode(double frequency) const { return guide.modes(frequency, number).back(); }

  Segment segment;
  Guide guide;
  std::size_t number;
};

/// The complaint about a segment that guides only the first of `modes`, or none. Empty if it guides all.
std::string unguided_complaint(const std::vector<Mode>& modes, double frequency);

}  // namespace yeewave
