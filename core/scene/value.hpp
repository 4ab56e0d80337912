// The tree that a scene file holds, between its text and the members of a Scene.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace yeewave {

/// Line zero is nowhere: a value that came from no file.
struct Place {
  const std::string* file = nullptr;
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  /// "file:line:column: message".
  std::string says(std::string_view message) const;
};

struct Value {
  /// A literal is a number or a truth value, written without quotes.
  enum class Kind : std::uint8_t { literal, string, list, table };

  Kind kind = Kind::table;
  std::string text;
  std::vector<Value> items;
  /// Its key in the table that holds it.
  std::string key;
  /// A file may leave it out.
  bool is_default = false;
  /// As it was typed, unless it is spread over several statements.
  std::string_view spelling;
  /// Where its key stands, or, in a list, the value itself.
  Place place;

  bool is_scalar() const { return kind == Kind::literal || kind == Kind::string; }
  /// A table's entry, in any letter case; null if there is none.
  const Value* find(std::string_view name) const;
  /// Spelling and place do not count.
  bool operator==(const Value& other) const;
};

/// Throws InputError at the value's place.
[[noreturn]] void reject(const Value& value, std::string_view message);

/// As the right side of a TOML statement.
std::string toml_text(const Value& value);
/// Bare if TOML allows it, else in quotes.
std::string toml_key(std::string_view key);

}  // namespace yeewave
