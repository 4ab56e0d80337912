#include "core/scene/field_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/scene/decode.hpp"
#include "core/scene/document.hpp"
#include "core/scene/encode.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// False if the member cannot be without a value.
bool clear(const Field& field) {
  return with_member(field, []<class Member>(Member& member) {
    constexpr bool kCanBeEmpty = Optional<Member> || List<Member> || std::same_as<Member, std::string>;
    if constexpr (kCanBeEmpty) member = Member{};
    return kCanBeEmpty;
  });
}

/// A comma between digits, as in "1,5 GHz", may be a decimal one.
bool has_separating_comma(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos || comma == 0 || comma + 1 == text.size()) return false;
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  return !is_digit(text[comma - 1]) || !is_digit(text[comma + 1]);
}

/// A pair or a list may be typed without its brackets, and a name may begin with one.
Value typed_value(const Field& field, std::string_view text) {
  const bool has_brackets = text.find_first_of("[{") == 0;
  return with_member(field, [&]<class Member>(const Member& /*member*/) {
    constexpr bool kHasEntries = Pair<Member> || List<Member> || std::same_as<Member, std::optional<Vec2>> ||
                                 std::same_as<Member, Frequencies>;
    if (kHasEntries && !has_brackets && has_separating_comma(text))
      return parse_value(fmt::format("[{}]", text));
    if (std::same_as<Member, std::string> && has_brackets) return bare_text(text);
    return parse_value(text);
  });
}

void assign(std::span<const Field> siblings, const Field& field, const std::string& name,
            std::string_view text) {
  if (text.empty()) {
    if (field.need == Field::optional && clear(field)) return;
    throw InputError(fmt::format("{} cannot be empty; give it a value", name));
  }
  for (const std::string_view key : field.rivals) {
    if (const Field* rival = find_field(siblings, key)) clear(*rival);
  }
  decode(typed_value(field, text), field, name);
}

std::optional<Number> number_in(const Field& field) {
  if (!has_value(field)) return std::nullopt;
  return with_member(field, [&]<class Member>(const Member& member) -> std::optional<Number> {
    if constexpr (std::convertible_to<Member, std::optional<double>> && !std::same_as<Member, bool>) {
      const bool is_whole =
          std::same_as<Member, std::int64_t> || std::same_as<Member, std::optional<std::int64_t>>;
      return Number{*std::optional<double>(member), field.unit, is_whole};
    } else if constexpr (std::same_as<Member, Spectral>) {
      return Number{member.value, member.is_length ? Unit::metre : Unit::hertz};
    } else if constexpr (std::same_as<Member, Frequencies>) {
      return member.values.size() == 1 ? number_in(parts(field).front()) : std::nullopt;
    } else if constexpr (std::same_as<Member, decltype(Repeat::count)>) {
      return member[1] == 1 ? number_in(parts(field).front()) : std::nullopt;
    } else {
      return std::nullopt;
    }
  });
}

const Field& pick(std::span<const Field> fields, std::string_view key, std::string_view owner) {
  if (const Field* field = find_field(fields, key)) return *field;
  if (const auto n = index_in(key, fields.size()); n && (fields[*n].key.empty() || fields.front().key == "x"))
    return fields[*n];
  if (!fields.front().key.empty()) throw InputError(unknown_key(fields, key, owner));
  throw InputError(
      fmt::format("{} has no entry {}; use a number from 0 to {}", owner, in_quotes(key), fields.size() - 1));
}

}  // namespace

std::string field_text(const Field& field) {
  if (!has_value(field)) return {};
  const Value value = encode(field);
  std::string text = value.is_scalar() ? value.text : toml_text(value);
  std::erase(text, '\n');
  return text;
}

std::optional<Number> set_field(std::span<const Field> fields, std::string_view path, std::string_view text,
                                std::string_view owner) {
  std::vector<Field> siblings(fields.begin(), fields.end());
  std::string name;
  while (true) {
    const std::string_view key = take_part(path);
    const Field field = pick(siblings, key, name.empty() ? owner : name);
    name += fmt::format("{}{}", name.empty() ? "" : ".", key);
    if (path.empty()) {
      assign(siblings, field, name, trimmed(text));
      return number_in(field);
    }
    if (!has_value(field)) throw InputError(fmt::format("{} has no value yet; set the whole of it", name));
    siblings = parts(field);
    if (siblings.empty()) throw InputError(fmt::format("{} has no parts; end the key there", name));
  }
}

void copy_fields(std::span<const Field> from, std::span<const Field> to) {
  for (const Field& field : from) {
    const Field* like = find_field(to, field.key);
    if (like == nullptr) continue;
    with_member(field, [&]<class Member>(const Member& member) {
      if (Member* const* target = std::get_if<Member*>(&like->target)) **target = member;
    });
  }
}

std::string_view take_part(std::string_view& path) {
  const std::string_view part = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(part.size() + 1, path.size()));
  return part;
}

std::optional<std::size_t> index_in(std::string_view part, std::size_t size) {
  std::size_t n = 0;
  const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), n);
  if (error != std::errc{} || end != part.data() + part.size() || n >= size) return std::nullopt;
  return n;
}

}  // namespace yeewave
