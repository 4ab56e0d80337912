// What can be asked of any key, whatever it holds.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/keys.hpp"

namespace yeewave {

template <class T>
concept Choice = std::is_enum_v<T>;
template <class T>
concept Record = requires(T& object) { fields(object); };
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;
template <class T>
concept Pair = !Record<T> && !std::same_as<T, Sides> &&
               (std::same_as<T, Vec2> || std::same_as<T, std::array<typename T::value_type, 2>>);

/// Calls `function` with the member that the field points at.
template <class Function>
auto with_member(const Field& field, Function function) {
  return std::visit([&](auto* member) { return function(*member); }, field.target);
}

/// In any letter case; null if there is none.
const Field* find_field(std::span<const Field> fields, std::string_view key);
/// The message for a key that find_field() does not find.
std::string unknown_key(std::span<const Field> fields, std::string_view key, std::string_view owner);

/// False for an optional key that is left out, and for `frequency` where `wavelength` was given.
bool has_value(const Field& field);
/// The keys of a table, the entries of a list, or `x` and `y` of a pair.
std::vector<Field> parts(const Field& field);
/// The words that it may hold, if it is a choice.
std::span<const std::string_view> choices(const Field& field);
/// The path of the nth part: "size.x", "points.3".
std::string part_path(std::string_view path, const Field& part, std::size_t n);

/// For a number out of its range: "must be above 0 m, not -1 mm".
std::optional<std::string> range_fault(const Field& field);

struct Fault {
  std::string key;
  /// It follows the name of what has the keys: "needs radius".
  std::string complaint;
};

/// A required key that is not given, or two rivals that both are.
std::optional<Fault> presence_fault(std::span<const Field> fields,
                                    const std::function<bool(const Field&)>& given);

}  // namespace yeewave
