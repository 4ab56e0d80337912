#include "app/cli/input.hpp"

#include <fmt/format.h>

#include <embedded/benchmark.hpp>

#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave::cli {
namespace {

void apply_setting(Scene& scene, std::string_view setting) {
  try {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
      throw InputError("there is no value; write KEY=VALUE, as in run.steps=500");
    set_value(scene, setting.substr(0, equals), setting.substr(equals + 1));
  } catch (const InputError& error) {
    throw InputError(fmt::format("--set {}: {}", setting, error.what()));
  }
}

}  // namespace

Input read_input(const Options& options) {
  const bool is_built_in = options.scene.empty();
  const std::filesystem::path file = is_built_in ? "benchmark.toml" : options.scene;
  std::string text = is_built_in ? embedded::benchmark : read_scene_text(file);
  Scene scene = parse_scene(text, file);
  if (options.settings.empty()) {
    // Other TOML parsers, such as Python's, refuse a byte-order mark.
    return {std::move(scene), std::string(without_byte_order_mark(text))};
  }
  for (const std::string& setting : options.settings) apply_setting(scene, setting);
  try {
    check_scene(scene);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} (after --set)", error.what()));
  }
  text = to_toml(scene, file.parent_path());
  return {std::move(scene), std::move(text)};
}

}  // namespace yeewave::cli
