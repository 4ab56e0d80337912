#include "core/scene/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <tuple>

#include "core/scene/errors.hpp"
#include "core/scene/limits.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// Copies the parser's tree, adding each value's spelling.
class Converter {
 public:
  explicit Converter(const Document& document) : document_(document) {
    const std::string& text = document.text;
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      const bool continues_character = (text[at] & 0xc0) == 0x80;
      if (!continues_character) characters_.push_back(at);
      if (text[at] == '\n') lines_.push_back(characters_.size());
    }
    characters_.push_back(static_cast<std::uint32_t>(text.size()));
  }

  Value convert(const toml::node& node, toml::source_position position) const {
    Value value{.spelling = spelling(node), .place = {&document_.file, position.line, position.column}};
    if (const toml::table* table = node.as_table()) {
      if (!table->is_inline()) value.spelling = {};
      for (const auto& [key, item] : *table) {
        value.items.push_back(convert(item, key.source().begin));
        value.items.back().key = key.str();
      }
      std::ranges::sort(value.items, [](const Value& a, const Value& b) {
        return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
      });
    } else if (const toml::array* array = node.as_array()) {
      value.kind = Value::Kind::list;
      for (const toml::node& item : *array) value.items.push_back(convert(item, item.source().begin));
      if (!array->empty() && value.items.front().spelling.empty()) value.spelling = {};
    } else {
      value.kind = node.is_string() ? Value::Kind::string : Value::Kind::literal;
      if (node.is_number()) {
        value.text = node.is_integer() ? fmt::to_string(node.as_integer()->get())
                                       : fmt::to_string(node.as_floating_point()->get());
      } else {
        value.text = node.value_or(value.spelling);
      }
    }
    return value;
  }

 private:
  /// The parser counts columns in characters.
  std::size_t offset(toml::source_position position) const {
    if (!position || position.line > lines_.size()) return document_.text.size();
    return characters_[std::min(lines_[position.line - 1] + position.column, characters_.size()) - 1];
  }

  std::string_view spelling(const toml::node& node) const {
    const std::size_t begin = offset(node.source().begin);
    return std::string_view(document_.text).substr(begin, offset(node.source().end) - begin);
  }

  const Document& document_;
  std::vector<std::uint32_t> characters_;
  std::vector<std::size_t> lines_{0};
};

std::string with_newlines(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

std::string_view syntax_remedy(std::string_view description) {
  const auto mentions = [&](std::string_view word) { return description.contains(word); };
  if (mentions("utf-8") || mentions("\\u0000")) return "save the file as UTF-8 text";
  if (mentions("space or tab")) return "retype this space, which is of a kind that TOML does not take";
  if (mentions("redefine")) return "give each key once, and head each shape, source or monitor with [[...]]";
  if (mentions("saw ','")) return "decimals take a point, and lists go in [brackets]";
  if (mentions("escape")) return "write a path with / between its parts";
  return "check the brackets, and that words and values with units are in straight quotes, as in \"2 mm\"";
}

/// Puts quotes round each bare word of a list or table that is not a key.
std::string with_quotes(std::string_view text) {
  std::string result;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
    const bool is_string = text.front() == '"' || text.front() == '\'';
    const std::size_t end =
        is_string ? end_of_string(text, 0) : std::min(text.find_first_of("[]{},="), text.size());
    const std::string_view word = text.substr(0, std::max<std::size_t>(end, 1));
    text.remove_prefix(word.size());
    const bool is_bare = !is_string && end > 0 && !text.starts_with('=');
    result += is_bare ? toml_text({Value::Kind::string, std::string(trimmed(word))}) : std::string(word);
  }
  return result;
}

void forget_text(Value& value) {
  value.spelling = {};
  value.place = {};
  for (Value& item : value.items) forget_text(item);
}

}  // namespace

Document::Document(std::string_view content, const std::filesystem::path& path)
    : file(path.string()), folder(anchored(path.parent_path(), {})) {
  if (std::ssize(content) > limits::kFileBytes) {
    throw InputError(Place{&file, 1, 1}.says(
        fmt::format("the file is larger than {} MiB; check that it is a scene", limits::kFileBytes >> 20)));
  }
  text = with_newlines(without_byte_order_mark(content));
  statements = scan_statements(text, file);
  try {
    const toml::table table = toml::parse(text);
    root = Converter(*this).convert(table, {1, 1});
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw InputError(Place{&file, std::max(at.line, 1U), at.column}.says(
        fmt::format("{}; {}", error.description(), syntax_remedy(error.description()))));
  }
}

Value bare_text(std::string_view text) {
  Value value{Value::Kind::string, std::string(text)};
  try {
    std::ignore = toml::parse("value = " + toml_text(value));
  } catch (const toml::parse_error&) {
    throw InputError(fmt::format("{} is not UTF-8 text; set the terminal to UTF-8", in_quotes(text)));
  }
  return value;
}

Value parse_value(std::string_view text) {
  text = trimmed(text);
  if (text.find_first_of("[{\"'") != 0) return bare_text(text);
  try {
    const Document document("value = " + with_quotes(text), {});
    Value value = document.root.items.at(0);
    forget_text(value);
    return value;
  } catch (const InputError&) {
    throw InputError(
        fmt::format("{} cannot be read; check its brackets, commas and quotes", in_quotes(text)));
  }
}

std::filesystem::path anchored(const std::filesystem::path& path, const std::filesystem::path& folder) {
  const std::filesystem::path whole = folder / path;
  return std::filesystem::absolute(whole.empty() ? "." : whole).lexically_normal();
}

}  // namespace yeewave
