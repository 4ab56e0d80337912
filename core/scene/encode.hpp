// From members to values that decode to the same members.
#pragma once

#include <span>

#include "core/scene/field.hpp"
#include "core/scene/value.hpp"

namespace yeewave {

/// The field must have a value.
Value encode(const Field& field);

/// The fields that have values. Those that equal their like in `defaults` are marked so.
Value encode_table(std::span<const Field> fields, std::span<const Field> defaults);

template <class Object>
Value encode_object(Object object) {
  Object blank = blank_like(object);
  return encode_table(fields(object), fields(blank));
}

}  // namespace yeewave
