#include "core/scene/field.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// A part that has the unit and range of the whole.
Field part_of(const Field& whole, std::string_view key, Field::Target target) {
  return {key, target, whole.help, whole.unit, whole.range, Field::required, {}, whole.takes_lengths};
}

template <Pair Member>
std::vector<Field> halves(const Field& whole, Member& pair) {
  return {part_of(whole, "x", &pair[0]), part_of(whole, "y", &pair[1])};
}

template <class Member>
std::vector<Field> parts_of(const Field& whole, Member& member) {
  if constexpr (Record<Member>) {
    return fields(member);
  } else if constexpr (Optional<Member>) {
    return member ? parts_of(whole, *member) : std::vector<Field>{};
  } else if constexpr (Pair<Member>) {
    return halves(whole, member);
  } else if constexpr (List<Member>) {
    std::vector<Field> entries;
    entries.reserve(member.size());
    for (auto& entry : member) entries.push_back(part_of(whole, "", &entry));
    return entries;
  } else {
    return {};
  }
}

std::vector<Field> parts_of(const Field& whole, Frequencies& frequencies) {
  if (!frequencies.count || frequencies.values.empty()) return parts_of(whole, frequencies.values);
  return {part_of(whole, "from", &frequencies.values.front()),
          part_of(whole, "to", &frequencies.values.back()),
          {"count",
           &frequencies.count,
           "How many, both ends included",
           Unit::none,
           {1, limits::kListLength},
           Field::required}};
}

/// A row's step is one pair, and a lattice's is two.
std::vector<Field> parts_of(const Field& whole, std::array<Vec2, 2>& steps) {
  return steps[1] == Vec2{} ? parts_of(whole, steps[0]) : halves(whole, steps);
}

std::optional<std::string> number_fault(double value, Unit unit, const Range& range) {
  const bool too_low = range.is_open ? value <= range.low : value < range.low;
  const bool too_high = range.is_open ? value >= range.high : value > range.high;
  if (!too_low && !too_high && !std::isnan(value)) return std::nullopt;
  const std::string_view low_bound = range.is_open ? "above" : "at least";
  const std::string_view high_bound = range.is_open ? "below" : "at most";
  return fmt::format("must be {} {}, not {}{}{}", too_high ? high_bound : low_bound,
                     format_quantity(too_high ? range.high : range.low, unit, 8),
                     format_quantity(value, unit, 8), too_low && !range.reason.empty() ? ": " : "",
                     too_low ? range.reason : "");
}

template <class Member>
std::optional<std::string> fault_of(const Field& field, const Member& member) {
  if constexpr (std::same_as<Member, double> || std::same_as<Member, std::int64_t>) {
    return number_fault(static_cast<double>(member), field.unit, field.range);
  } else if constexpr (std::same_as<Member, Spectral>) {
    return number_fault(member.value, member.is_length ? Unit::metre : Unit::hertz, field.range);
  } else if constexpr (Optional<Member>) {
    return member ? fault_of(field, *member) : std::nullopt;
  } else {
    return std::nullopt;
  }
}

}  // namespace

const Field* find_field(std::span<const Field> fields, std::string_view key) {
  const auto found = std::ranges::find_if(
      fields, [&](const Field& field) { return !key.empty() && same_word(field.key, key); });
  return found == fields.end() ? nullptr : &*found;
}

std::string unknown_key(std::span<const Field> fields, std::string_view key, std::string_view owner) {
  std::vector<std::string_view> known;
  for (const Field& field : fields) known.push_back(field.key);
  return fmt::format("{} has no key {}; {}", owner, in_quotes(key), suggestion(key, known));
}

bool has_value(const Field& field) {
  const auto fits = [&](Spectral place) {
    return field.takes_lengths || place.is_length == (field.unit == Unit::metre);
  };
  return with_member(field, [&]<class Member>(const Member& member) {
    if constexpr (std::same_as<Member, Spectral>) {
      return fits(member);
    } else if constexpr (std::same_as<Member, Frequencies>) {
      return !member.values.empty() && fits(member.values.front());
    } else if constexpr (Optional<Member>) {
      return member.has_value();
    } else if constexpr (requires { member.empty(); }) {
      return !member.empty();
    } else {
      return true;
    }
  });
}

std::vector<Field> parts(const Field& field) {
  return with_member(field, [&](auto& member) { return parts_of(field, member); });
}

std::span<const std::string_view> choices(const Field& field) {
  return with_member(field, []<class Member>(const Member& member) -> std::span<const std::string_view> {
    if constexpr (Choice<Member>) return words(member);
    if constexpr (std::same_as<Member, Sides>) return words(Boundary{});
    return {};
  });
}

std::string part_path(std::string_view path, const Field& part, std::size_t n) {
  return std::string(path) + (path.empty() ? "" : ".") +
         (part.key.empty() ? std::to_string(n) : std::string(part.key));
}

std::optional<std::string> range_fault(const Field& field) {
  return with_member(field, [&](const auto& member) { return fault_of(field, member); });
}

std::optional<Fault> presence_fault(std::span<const Field> fields,
                                    const std::function<bool(const Field&)>& given) {
  for (const Field& field : fields) {
    const auto* rival = std::ranges::find_if(field.rivals, [&](std::string_view key) {
      const Field* other = key.empty() ? nullptr : find_field(fields, key);
      return other != nullptr && given(*other);
    });
    const bool has_rival = rival != field.rivals.end();
    if (has_rival && given(field)) {
      return Fault{std::string(*rival),
                   fmt::format("has both {} and {}; keep one of them", field.key, *rival)};
    }
    if (field.need == Field::required && !has_rival && !given(field)) {
      const std::string other = field.rivals[0].empty() ? "" : " or " + in_quotes(field.rivals[0]);
      return Fault{"", fmt::format("needs the key {}{}; add it ({}{})", in_quotes(field.key), other,
                                   folded(field.help.substr(0, 1)), field.help.substr(1))};
    }
  }
  return std::nullopt;
}

}  // namespace yeewave
