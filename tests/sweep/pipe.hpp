#pragma once

#include "core/scene/scene_file.hpp"

namespace yeewave {

inline Scene pipe_scene() { return load_scene(YEEWAVE_SOURCE_DIR "/resources/scenes/buried-pipe.toml"); }

inline constexpr const char* kSourceX = "sources.tx.position.x";
inline constexpr const char* kProbeX = "monitors.rx.position.x";
inline constexpr const char* kRadius = "shapes.pipe.radius";

}  // namespace yeewave
