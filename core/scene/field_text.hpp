// A key's value as a line of text, for property panels and the command line.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/scene/field.hpp"

namespace yeewave {

/// "1.55 µm", `["1 mm", 0]`; empty where it has no value. set_key() reads it back exactly.
std::string field_text(const Field& field);

/// What a key that holds one number was set to.
struct Number {
  double value = 0;
  Unit unit = Unit::none;
  bool is_whole = false;
};

/// Sets the key at a dotted path such as "waveform.frequency" or "points.2.x", and clears its rivals. Empty
/// text clears an optional key. Throws InputError, and may then have changed the fields.
std::optional<Number> set_field(std::span<const Field> fields, std::string_view path, std::string_view text,
                                std::string_view owner);

/// Copies each key's value to its like.
void copy_fields(std::span<const Field> from, std::span<const Field> to);

/// The object without what is left in it from a type that it had before.
template <Typed Object>
Object without_leftovers(Object object) {
  Object result = blank_like(object);
  copy_fields(fields(object), fields(result));
  if constexpr (requires { object.provenance; }) result.provenance = object.provenance;
  if constexpr (requires { object.waveform; }) result.waveform = without_leftovers(object.waveform);
  return result;
}

/// set_field() on one object, which is left as it was if that throws. `owner` names it in messages.
template <class Object>
std::optional<Number> set_key(Object& object, std::string_view path, std::string_view text,
                              std::string_view owner) {
  Object changed = object;
  const std::optional<Number> number = set_field(fields(changed), path, text, owner);
  if constexpr (Typed<Object>) changed = without_leftovers(changed);
  object = std::move(changed);
  return number;
}

/// set_value(), which also tells the number that the text stood for, if it stood for one.
std::optional<Number> set_scene_key(Scene& scene, std::string_view path, std::string_view text);

/// Takes a dotted path's first part off it.
std::string_view take_part(std::string_view& path);
/// The number that a part such as "3" stands for, if it is below `size`.
std::optional<std::size_t> index_in(std::string_view part, std::size_t size);

}  // namespace yeewave
