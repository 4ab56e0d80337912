#include "core/sweep/variation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/scene/errors.hpp"
#include "core/scene/field_text.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// A separator inside brackets or quotes belongs to its value.
std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  int depth = 0;
  char quote = 0;
  for (const char c : text) {
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '"' || (c == '\'' && (depth > 0 || trimmed(parts.back()).empty()))) {
      quote = c;
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if (c == separator && depth == 0) {
      parts.emplace_back();
      continue;
    }
    parts.back() += c;
  }
  for (std::string& part : parts) part = std::string(trimmed(part));
  return parts;
}

/// Drops the last digits, which are rounding, so that a case is the same as its value typed out.
double between(Number from, Number to, double share) {
  const double value = std::lerp(from.value, to.value, share);
  if (from.is_whole) return std::round(value);
  const double lost =
      std::ceil(std::log10(std::max(std::abs(from.value), std::abs(to.value)) / std::abs(value)));
  if (share == 0 || share == 1 || value == 0) return value;
  return lost > 14 ? 0
                   : parse_quantity(fmt::format("{:.{}e}", value, 14 - static_cast<int>(lost)), Unit::none);
}

std::vector<std::string> range_values(Scene& scene, const Variation& range) {
  const std::vector<std::string> ends = split_at(range.values, ':');
  if (ends.size() != 2 || ends[0].empty() || ends[1].empty())
    throw InputError("a range is FROM:TO, as in 40mm:140mm; give the number of values with --count");
  const std::optional<Number> from = set_scene_key(scene, range.key, ends[0]);
  const std::optional<Number> to = set_scene_key(scene, range.key, ends[1]);
  if (!from || !to)
    throw InputError(
        "a range needs a key that holds one number; vary a part such as .x, or list the values as A,B,C");
  if (from->unit != to->unit)
    throw InputError("one end is a length and the other a frequency; give both alike");
  if (range.count < 1) throw InputError("a range needs its number of values; add --count N");
  std::vector<std::string> texts;
  for (std::int64_t n = 0; n < range.count; ++n) {
    const double share = n == 0 ? 0 : static_cast<double>(n) / static_cast<double>(range.count - 1);
    texts.push_back(format_exact(between(*from, *to, share), from->unit));
  }
  return texts;
}

/// It leaves the last value in the scene, since later keys may depend on it, as they do on a `type`.
VariedKey read_values(Scene& scene, const Variation& variation) {
  VariedKey varied{std::string(trimmed(variation.key)),
                   variation.is_range() ? range_values(scene, variation) : split_at(variation.values, ',')};
  for (const std::string& text : varied.texts) {
    if (text.empty()) throw InputError("a value is empty; write KEY=FROM:TO or KEY=A,B,C");
    const std::optional<Number> number = set_scene_key(scene, varied.key, text);
    if (!number || (!varied.numbers.empty() && number->unit != varied.unit)) continue;
    varied.numbers.push_back(number->value);
    varied.unit = number->unit;
  }
  if (varied.numbers.size() < varied.texts.size()) varied.numbers.clear();
  return varied;
}

/// A range that has no count follows a list that it advances with.
std::vector<Variation> with_counts(std::vector<Variation> variations, Combine combine) {
  std::int64_t listed = 0;
  for (Variation& variation : variations) {
    if (variation.is_range()) continue;
    listed = std::ssize(split_at(variation.values, ','));
    if (combine == Combine::together && variation.count != 0 && variation.count != listed) {
      throw InputError(fmt::format("{} lists {} values, and the count is {}; make them agree, or add --grid",
                                   variation.key, listed, variation.count));
    }
    variation.count = listed;
  }
  for (Variation& variation : variations) {
    if (combine == Combine::together && variation.count == 0) variation.count = listed;
  }
  return variations;
}

std::vector<std::int64_t> shape_of(const std::vector<Variation>& variations, Combine combine) {
  std::vector<std::int64_t> shape;
  double cases = 1;
  for (const Variation& variation : variations) {
    if (combine == Combine::grid || shape.empty()) {
      shape.push_back(variation.count);
      cases *= static_cast<double>(std::max<std::int64_t>(variation.count, 1));
    } else if (variation.count != shape.front()) {
      throw InputError(
          fmt::format("{} has {} values and {} has {}, so they cannot advance together; give "
                      "each as many, or add --grid for every combination",
                      variations.front().key, shape.front(), variation.key, variation.count));
    }
  }
  if (cases > kMostCases)
    throw InputError(
        fmt::format("the sweep has {:.6g} cases, and the limit is {}; use fewer values", cases, kMostCases));
  return shape;
}

/// Each value `stride` times over, and round again until there are `size`.
template <class T>
std::vector<T> spread(const std::vector<T>& values, std::size_t stride, std::size_t size) {
  std::vector<T> all(values.empty() ? 0 : size);
  for (std::size_t n = 0; n < all.size(); ++n) all[n] = values[n / stride % values.size()];
  return all;
}

void cross(std::vector<VariedKey>& keys) {
  std::size_t size = 1;
  for (const VariedKey& varied : keys) size *= varied.texts.size();
  std::size_t stride = size;
  for (VariedKey& varied : keys) {
    stride /= varied.texts.size();
    varied.numbers = spread(varied.numbers, stride, size);
    varied.texts = spread(varied.texts, stride, size);
  }
}

}  // namespace

bool Variation::is_range() const { return split_at(values, ':').size() > 1; }

CaseTable tabulate(const Scene& scene, const std::vector<Variation>& variations, Combine combine) {
  if (variations.empty()) throw InputError("a sweep needs a key to vary; add --vary KEY=FROM:TO");
  const std::vector<Variation> counted = with_counts(variations, combine);
  CaseTable table{.shape = shape_of(counted, combine)};
  Scene scratch = scene;
  for (const Variation& variation : counted) {
    try {
      const auto is_same = [&](const VariedKey& other) {
        return same_word(other.key, trimmed(variation.key));
      };
      if (std::ranges::any_of(table.keys, is_same)) throw InputError("this key is varied twice; keep one");
      table.keys.push_back(read_values(scratch, variation));
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot vary {} over {}: {}", variation.key, in_quotes(variation.values),
                                   error.what()));
    }
  }
  if (combine == Combine::grid) cross(table.keys);
  return table;
}

}  // namespace yeewave
