// A checkpoint's arrays as a file. docs/checkpoints.md gives the layout.
#pragma once

#include <filesystem>

#include "core/engine/archive.hpp"

namespace yeewave {

/// The file is replaced whole, or this throws.
void write_arrays(const std::filesystem::path& path, const Arrays& arrays);
/// Throws InputError, without naming the file, unless every byte is as it was written.
Arrays read_arrays(const std::filesystem::path& path);

}  // namespace yeewave
