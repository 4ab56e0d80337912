#include "core/scene/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace yeewave {
namespace {

constexpr std::size_t kLongestWord = 80;
constexpr std::size_t kMostListed = 30;

char fold(char c) {
  if (c == ' ' || c == '-') return '_';
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Levenshtein's distance.
std::size_t distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (fold(c) == fold(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string folded(std::string_view word) {
  std::string result(word);
  std::ranges::transform(result, result.begin(), fold);
  return result;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return fold(x) == fold(y); });
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\n", "\u00a0", "\u2009", "\u202f"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\ufeff";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::string in_quotes(std::string_view text) {
  return fmt::format("{:?}{}", text.substr(0, kLongestWord), text.size() > kLongestWord ? "..." : "");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  if (known.empty()) return "there are none to choose from";
  word = word.substr(0, kLongestWord);
  std::size_t least = 2 + word.size() / 3;
  std::string_view nearest;
  for (const std::string_view candidate : known) {
    const std::size_t edits = distance(word, candidate.substr(0, kLongestWord));
    if (edits < least && edits < candidate.size()) {
      least = edits;
      nearest = candidate;
    }
  }
  if (!nearest.empty()) return fmt::format("did you mean {}?", in_quotes(nearest));
  return fmt::format("use one of {}{}", fmt::join(known.first(std::min(known.size(), kMostListed)), ", "),
                     known.size() > kMostListed ? ", ..." : "");
}

}  // namespace yeewave
