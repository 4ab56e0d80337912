#pragma once

#include <gmock/gmock.h>

#include <string>

#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {

inline const std::string& sample_text() {
  static const std::string text = read_scene_text(YEEWAVE_SOURCE_DIR "/tests/scene/every-key.toml");
  return text;
}

inline Scene sample_scene() { return parse_scene(sample_text()); }

/// With the first `old` in it changed, which must be there.
inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

/// The message of the InputError that `action` throws.
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "nothing was refused";
}

}  // namespace yeewave
