#include "core/scene/encode.hpp"

namespace yeewave {
namespace {

Value literal(std::string text) { return {Value::Kind::literal, std::move(text)}; }
Value string(std::string_view text) { return {Value::Kind::string, std::string(text)}; }

Value quantity(double number, Unit unit) {
  const std::string text = format_exact(number, unit);
  return text.contains(' ') ? string(text) : literal(text);
}

class Encoder {
 public:
  explicit Encoder(const Field& field) : field_(field) {}

  Value write(double number) const { return quantity(number, field_.unit); }
  static Value write(std::int64_t count) { return literal(std::to_string(count)); }
  static Value write(bool flag) { return literal(flag ? "true" : "false"); }
  static Value write(const std::string& text) { return string(text); }
  static Value write(const std::filesystem::path& file) { return string(file.generic_string()); }
  static Value write(Spectral place) {
    return quantity(place.value, place.is_length ? Unit::metre : Unit::hertz);
  }
  static Value write(const Sides& sides) { return write(sides[0]); }

  Value write(const Boundaries& boundaries) const {
    const auto alike = [](const Sides& sides) { return sides[0] == sides[1]; };
    if (boundaries[0] == boundaries[1] && alike(boundaries[0])) return write(boundaries[0]);
    const std::vector<Field> all = parts(field_);
    std::vector<Field> needed;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      if (alike(boundaries[axis])) {
        needed.push_back(all[axis]);
      } else {
        needed.insert(needed.end(), {all[2 + 2 * axis], all[3 + 2 * axis]});
      }
    }
    return encode_table(needed, {});
  }

  Value write(const std::array<std::int64_t, 2>& count) const {
    return count[1] == 1 ? write(count[0]) : list();
  }
  Value write(const Frequencies& frequencies) const {
    return frequencies.count ? encode_table(parts(field_), {}) : list();
  }

  template <Choice Member>
  static Value write(Member choice) {
    return string(word(choice));
  }

  template <Optional Member>
  Value write(const Member& member) const {
    return write(member.value());
  }

  template <Record Member>
  static Value write(const Member& record) {
    return encode_object(record);
  }

  template <class Member>
    requires Pair<Member> || List<Member>
  Value write(const Member& /*entries*/) const {
    return list();
  }

 private:
  Value list() const {
    Value value{Value::Kind::list};
    for (const Field& entry : parts(field_)) value.items.push_back(encode(entry));
    return value;
  }

  const Field& field_;
};

bool same_member(const Field& a, const Field& b) {
  return with_member(
      a, [&]<class Member>(const Member& member) { return member == *std::get<Member*>(b.target); });
}

}  // namespace

Value encode(const Field& field) {
  return with_member(field, [&](const auto& member) { return Encoder(field).write(member); });
}

Value encode_table(std::span<const Field> fields, std::span<const Field> defaults) {
  Value table;
  for (const Field& field : fields) {
    if (!has_value(field)) continue;
    Value& entry = table.items.emplace_back(encode(field));
    entry.key = field.key;
    const Field* usual = find_field(defaults, field.key);
    entry.is_default = field.need == Field::optional && usual != nullptr && same_member(field, *usual);
  }
  return table;
}

}  // namespace yeewave
