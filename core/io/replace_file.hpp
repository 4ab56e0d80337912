// Writing a file whole or not at all. Each function throws std::runtime_error, with the path and the remedy.
#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string_view>

#include "core/scene/scene.hpp"

namespace yeewave {

/// `write` fills an empty file with the target's extension, which takes the target's place once it is on the
/// disk. The target keeps its permissions, and a symbolic link is followed.
void replace_file(const std::filesystem::path& target,
                  const std::function<void(const std::filesystem::path& temporary)>& write);

/// Throws what replace_file() would for a path that cannot be written, or whose disk has no room for `bytes`,
/// and changes nothing.
void check_writable(const std::filesystem::path& path, double bytes = 0);

/// replace_file() for what goes into a stream.
void write_stream(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
void write_text(const std::filesystem::path& path, std::string_view text);
void save_scene(const std::filesystem::path& path, const Scene& scene);

}  // namespace yeewave
