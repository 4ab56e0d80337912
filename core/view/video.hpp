#pragma once

#include <functional>
#include <optional>

#include "core/view/canvas.hpp"

namespace yeewave {

inline constexpr int kVideoFramesPerSecond = 30;

/// Throws for a name that does not end in .mp4, and if ffmpeg does not start.
void check_video(const std::filesystem::path& file);

/// Has ffmpeg encode `frame(0)`, `frame(1)`, ..., opaque and all of one size, as MP4. It gives up, and
/// returns false, if a frame is missing. Then, and if it throws, an earlier file is left as it was.
bool write_video(const std::filesystem::path& file, int frames,
                 const std::function<std::optional<Bitmap>(int)>& frame);

}  // namespace yeewave
