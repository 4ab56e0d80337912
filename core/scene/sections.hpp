// The top level of a scene file.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "core/scene/spelling.hpp"

namespace yeewave {

inline constexpr auto kSections =
    std::to_array<std::string_view>({"domain", "run", "materials", "shapes", "sources", "monitors"});

inline bool is_section(std::string_view key) {
  return std::ranges::any_of(kSections, [&](std::string_view section) { return same_word(section, key); });
}

inline std::string unknown_section(std::string_view key) {
  return "a scene has no section " + in_quotes(key) + "; " + suggestion(key, kSections);
}

}  // namespace yeewave
