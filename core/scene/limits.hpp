// The most that a scene may ask for. Each is far above real use, and stops a slip of the pen from taking
// all of the machine's memory. docs/scenes.md lists them.
#pragma once

#include <cstdint>

namespace yeewave::limits {

inline constexpr int kFormat = 1;
inline constexpr std::int64_t kFileBytes = 16 << 20;
inline constexpr std::int64_t kValues = 1'000'000;
inline constexpr std::int64_t kNesting = 16;
/// Counting every copy of a lattice.
inline constexpr std::int64_t kShapes = 1'000'000;
inline constexpr std::int64_t kSources = 100'000;
inline constexpr std::int64_t kMonitors = 10'000;
/// The points of one shape, or the frequencies or angles of one monitor.
inline constexpr std::int64_t kListLength = 100'000;
inline constexpr std::int64_t kImagePixels = 64'000'000;
/// The points of one image's outline, or of all the copies of all polygons and paths.
inline constexpr std::int64_t kOutlinePoints = 10'000'000;
/// Products of a few such numbers stay finite.
inline constexpr double kMagnitude = 1e30;

}  // namespace yeewave::limits
