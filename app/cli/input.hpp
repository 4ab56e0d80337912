#pragma once

#include <string>

#include "app/cli/commands.hpp"
#include "core/scene/scene.hpp"

namespace yeewave::cli {

struct Input {
  Scene scene;
  /// TOML that gives this scene.
  std::string text;
};

/// The scene that the options name, or the benchmark's if they name none, with each `--set` applied.
Input read_input(const Options& options);

}  // namespace yeewave::cli
