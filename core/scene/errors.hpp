#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"

namespace yeewave {

/// A bad scene or a bad request: exit status 2. Any other exception is a failed run: exit status 1.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "file:line:column: message", at `key` if the object's text has it and else at the object. The message
/// stands alone where the object came from no file.
std::string located(const Provenance& provenance, std::string_view key, std::string_view message);

/// How a message names an object: `source "tx"`, or `the point source at (1 mm, 2 mm)` if it has no name.
std::string label(const Shape& shape);
std::string label(const Source& source);
std::string label(const Monitor& monitor);

/// Refuses a shape, source or monitor. The complaint follows its label: "lies outside the domain; move it".
template <class Object>
[[noreturn]] void refuse(const Object& object, std::string_view key, std::string_view complaint) {
  throw InputError(located(object.provenance, key, label(object) + " " + std::string(complaint)));
}

}  // namespace yeewave
