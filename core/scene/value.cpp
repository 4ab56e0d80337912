#include "core/scene/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// A longer list has a line for each entry.
constexpr std::size_t kLineLength = 90;

std::string toml_string(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
      result += fmt::format("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == '"' || c == '\\') result += '\\';
    result += c;
  }
  return result + '"';
}

}  // namespace

std::string Place::says(std::string_view message) const {
  return line == 0 ? std::string(message) : fmt::format("{}:{}:{}: {}", *file, line, column, message);
}

const Value* Value::find(std::string_view name) const {
  if (kind != Kind::table) return nullptr;
  const auto found =
      std::ranges::find_if(items, [&](const Value& item) { return same_word(item.key, name); });
  return found == items.end() ? nullptr : &*found;
}

bool Value::operator==(const Value& other) const {
  return kind == other.kind && key == other.key && text == other.text && items == other.items;
}

void reject(const Value& value, std::string_view message) { throw InputError(value.place.says(message)); }

std::string toml_text(const Value& value) {
  if (!value.spelling.empty()) return std::string(value.spelling);
  if (value.is_scalar()) return value.kind == Value::Kind::string ? toml_string(value.text) : value.text;
  const bool is_table = value.kind == Value::Kind::table;
  std::vector<std::string> parts;
  for (const Value& item : value.items) {
    if (!item.is_default) parts.push_back((is_table ? toml_key(item.key) + " = " : "") + toml_text(item));
  }
  const std::string line = fmt::format("{}", fmt::join(parts, ", "));
  if (is_table) return "{ " + line + " }";
  return line.size() <= kLineLength ? "[" + line + "]"
                                    : fmt::format("[\n  {},\n]", fmt::join(parts, ",\n  "));
}

std::string toml_key(std::string_view key) {
  const bool is_bare =
      folded(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return is_bare && !key.empty() && !key.contains(' ') ? std::string(key) : toml_string(key);
}

}  // namespace yeewave
