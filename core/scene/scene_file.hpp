// Scenes to and from TOML.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"

namespace yeewave {

/// Reads and checks a scene. `file` names it in messages and anchors its relative paths. Throws InputError.
Scene parse_scene(std::string_view text, const std::filesystem::path& file = "scene.toml");
Scene load_scene(const std::filesystem::path& file);
/// The text that load_scene() parses. Throws InputError.
std::string read_scene_text(const std::filesystem::path& file);
/// The definitions in a text that has only `[materials.NAME]` tables. Throws InputError.
std::vector<Material> parse_materials(std::string_view text, const std::filesystem::path& file);

/// The text of a file in `folder` that reads back as an equal scene. What came from a file keeps its
/// comments, and each unchanged value keeps its spelling.
std::string to_toml(const Scene& scene, const std::filesystem::path& folder = {});

/// Sets the value at a dotted path such as "sources.tx.position.x" from text such as "40mm". Throws
/// InputError and leaves the scene as it was. Call check_scene() after the last change.
void set_value(Scene& scene, std::string_view path, std::string_view text);

/// Throws InputError for all that can be seen to be wrong without a grid: ranges, names, missing materials.
void check_scene(const Scene& scene);

}  // namespace yeewave
