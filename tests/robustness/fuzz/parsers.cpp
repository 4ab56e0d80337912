// libFuzzer's entry. YEEWAVE_PARSER names the parser. Each must refuse its text with an InputError, or give
// what survives being written and read again.
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// Only the first reading of a text may refuse it.
void expect_round_trip(const Scene& scene) noexcept {
  if (parse_scene(to_toml(scene)) != scene) std::abort();
}

void expect_round_trip(double value, Unit unit) noexcept {
  if (!std::isfinite(value) || parse_quantity(format_exact(value, unit), unit) != value) std::abort();
}

void try_quantity(std::string_view text) {
  const auto unit = static_cast<Unit>(text.size() % 6);
  expect_round_trip(parse_quantity(text, unit), unit);
}

void try_setting(std::string_view text) {
  static const Scene sample = load_scene("tests/scene/every-key.toml");
  const std::size_t equals = text.find('=');
  Scene scene = sample;
  set_value(scene, text.substr(0, equals), text.substr(equals + 1));
  check_scene(scene);
  expect_round_trip(scene);
}

}  // namespace
}  // namespace yeewave

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace yeewave;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  static const std::string_view parser = std::getenv("YEEWAVE_PARSER");
  try {
    if (parser == "quantity") try_quantity(text);
    if (parser == "setting") try_setting(text);
    if (parser == "scene") expect_round_trip(parse_scene(text));
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
