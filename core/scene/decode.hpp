// From values to members. Each function throws InputError at the place of the value that is wrong.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/scene/field.hpp"
#include "core/scene/value.hpp"

namespace yeewave {

/// `path` names the field in messages.
void decode(const Value& value, const Field& field, const std::string& path);

/// `owner` names the table in messages, and `path` goes before each of its keys.
void decode_table(const Value& table, std::span<const Field> fields, std::string_view owner,
                  std::string_view path);

/// Sets an object's `type`, on which its other keys depend.
void decode_type(const Value& table, std::span<const Field> fields, std::string_view owner);

/// `noun` is "shape", "[domain]" and so on.
template <class Object>
Object decode_object(const Value& table, std::string_view noun, std::string_view path = {}) {
  Object object{};
  std::string owner(noun);
  if constexpr (Typed<Object>) {
    decode_type(table, fields(object), "this " + owner);
    owner = "this " + std::string(word(object.type)) + " " + owner;
  }
  decode_table(table, fields(object), owner, path);
  return object;
}

}  // namespace yeewave
