#include "core/scene/decode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// Reads one value into whichever kind of member its field has.
class Decoder {
 public:
  Decoder(const Value& value, const Field& field, const std::string& path)
      : value_(value), field_(field), path_(path) {}

  void read(double& number) const { number = quantity(field_.unit); }

  void read(std::int64_t& count) const {
    const double number = quantity(Unit::none);
    if (number != std::round(number)) fail("must be a whole number");
    // The range is checked afterwards; this only keeps the conversion defined.
    count = static_cast<std::int64_t>(std::clamp(number, -1e18, 1e18));
  }

  void read(bool& flag) const {
    flag = same_word(text(), "true");
    if (!flag && !same_word(text(), "false")) fail("must be true or false");
  }

  void read(std::string& string) const { string = text(); }
  void read(std::filesystem::path& file) const { file = text(); }

  void read(Spectral& place) const {
    const bool is_length = has_unit(text(), Unit::metre);
    if (!field_.takes_lengths && has_unit(text(), field_.unit == Unit::hertz ? Unit::metre : Unit::hertz)) {
      fail(fmt::format("is given as {}; use the key for {} instead", in_quotes(text()),
                       is_length ? "a wavelength" : "a frequency"));
    }
    place.is_length = is_length || field_.unit == Unit::metre;
    place.value = quantity(place.is_length ? Unit::metre : Unit::hertz);
  }

  template <Choice Member>
  void read(Member& choice) const {
    const auto known = words(choice);
    const std::string_view typed = trimmed(text());
    const auto found = std::ranges::find_if(known, [&](std::string_view w) { return same_word(w, typed); });
    if (found == known.end())
      fail(fmt::format("cannot be {}; {}", in_quotes(typed), suggestion(typed, known)));
    choice = static_cast<Member>(found - known.begin());
  }

  void read(Sides& sides) const {
    read(sides[0]);
    sides[1] = sides[0];
  }

  void read(Boundaries& boundaries) const {
    if (value_.kind == Value::Kind::table) {
      boundaries = decode_object<Boundaries>(value_, path_, path_);
    } else {
      for (Sides& sides : boundaries) read(sides);
    }
  }

  /// A row has one count and one step, where a lattice has two.
  void read(std::array<std::int64_t, 2>& count) const {
    if (!value_.is_scalar()) return read_pair();
    count[1] = 1;
    decode(value_, parts(field_).front(), path_);
  }

  void read(std::array<Vec2, 2>& steps) const {
    const bool is_lattice = value_.items.size() == 2 && !value_.items.front().is_scalar();
    steps = {};
    for (std::size_t n = 0; n < (is_lattice ? 2 : 1); ++n) {
      decode(is_lattice ? value_.items[n] : value_, {.target = &steps[n], .unit = field_.unit}, path_);
    }
  }

  void read(Frequencies& frequencies) const {
    if (value_.kind == Value::Kind::table) {
      frequencies = {std::vector<Spectral>(2), 1};
      decode_table(value_, parts(field_), path_, path_);
    } else if (value_.is_scalar()) {
      frequencies = {std::vector<Spectral>(1)};
      decode(value_, parts(field_).front(), path_);
    } else {
      frequencies.count.reset();
      read(frequencies.values);
    }
  }

  template <Optional Member>
  void read(Member& member) const {
    read(member.emplace());
  }

  template <Pair Member>
  void read(Member& /*pair*/) const {
    read_pair();
  }

  template <Record Member>
  void read(Member& record) const {
    record = decode_object<Member>(value_, path_, path_);
  }

  template <List Member>
  void read(Member& list) const {
    if (value_.kind != Value::Kind::list) fail("must be a list; put its entries in [brackets]");
    if (std::ssize(value_.items) > limits::kListLength) {
      fail(fmt::format("has {} entries; use at most {}", value_.items.size(), limits::kListLength));
    }
    if (value_.items.empty() && field_.need == Field::required) fail("is empty; give its entries");
    list.resize(value_.items.size());
    read_entries();
  }

 private:
  [[noreturn]] void fail(std::string_view complaint) const {
    reject(value_, fmt::format("{} {}", path_, complaint));
  }

  const std::string& text() const {
    if (!value_.is_scalar()) fail("must be a single value; remove the brackets");
    return value_.text;
  }

  double quantity(Unit unit) const {
    const std::string& typed = text();
    try {
      return parse_quantity(typed, unit);
    } catch (const InputError& error) {
      reject(value_, fmt::format("{}: {}", path_, error.what()));
    }
  }

  void read_pair() const {
    if (value_.kind != Value::Kind::list || value_.items.size() != 2) {
      fail(value_.items.size() > 2
               ? "must be a pair; give two values, with points for decimals"
               : "must be a pair; give two values in brackets, with a comma between them: [1.5, 2]");
    }
    read_entries();
  }

  void read_entries() const {
    const std::vector<Field> entries = parts(field_);
    for (std::size_t n = 0; n < entries.size(); ++n)
      decode(value_.items[n], entries[n], part_path(path_, entries[n], n));
  }

  const Value& value_;
  const Field& field_;
  const std::string& path_;
};

void expect_table(const Value& value, std::span<const Field> fields, std::string_view owner) {
  if (value.kind == Value::Kind::table) return;
  reject(value, fmt::format("{} must be a table of keys, as in {{ {} = ... }}", owner, fields.front().key));
}

void expect_keys(const Value& table, std::span<const Field> fields, std::string_view owner) {
  const auto given = [&](const Field& field) { return table.find(field.key) != nullptr; };
  if (const std::optional<Fault> fault = presence_fault(fields, given)) {
    const Value* culprit = table.find(fault->key);
    reject(culprit != nullptr ? *culprit : table, fmt::format("{} {}", owner, fault->complaint));
  }
}

}  // namespace

void decode(const Value& value, const Field& field, const std::string& path) {
  with_member(field, [&](auto& member) { Decoder(value, field, path).read(member); });
  if (const std::optional<std::string> fault = range_fault(field)) reject(value, path + " " + *fault);
}

void decode_table(const Value& table, std::span<const Field> fields, std::string_view owner,
                  std::string_view path) {
  expect_table(table, fields, owner);
  for (const Value& entry : table.items) {
    if (find_field(fields, entry.key) == nullptr) reject(entry, unknown_key(fields, entry.key, owner));
    if (table.find(entry.key) != &entry)
      reject(entry, fmt::format("{} has {} twice; keep one", owner, folded(entry.key)));
  }
  expect_keys(table, fields, owner);
  for (const Field& field : fields) {
    if (const Value* entry = table.find(field.key)) decode(*entry, field, part_path(path, field, 0));
  }
}

void decode_type(const Value& table, std::span<const Field> fields, std::string_view owner) {
  const Field* type = find_field(fields, "type");
  expect_table(table, {type, 1}, owner);
  const Value* entry = table.find("type");
  if (entry == nullptr)
    reject(table, fmt::format("{} needs the key \"type\"; {}", owner, suggestion("", choices(*type))));
  decode(*entry, *type, "type");
}

}  // namespace yeewave
