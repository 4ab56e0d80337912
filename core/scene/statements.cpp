#include "core/scene/statements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/errors.hpp"
#include "core/scene/limits.hpp"
#include "core/scene/value.hpp"

namespace yeewave {
namespace {

class Scanner {
 public:
  Scanner(std::string_view text, const std::string& file) : text_(text), place_{&file, 1, 1} {}

  std::vector<Statement> scan() {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == '#') {
        comment();
      } else if (c == '\n') {
        end_line();
      } else if (c == ' ' || c == '\t') {
        ++at_;
      } else {
        token(c);
      }
    }
    end_line();
    current().line = place_.line;
    return std::move(statements_);
  }

 private:
  Statement& current() { return statements_.back(); }
  bool begun() { return current().line != 0; }

  void comment() {
    const std::size_t end = std::min(text_.find('\n', at_), text_.size());
    if (begun() && depth_ <= 0) {
      const std::size_t start = text_.find_last_not_of(" \t", at_ - 1) + 1;
      current().beside = text_.substr(start, end - start);
    } else {
      (begun() ? current().inside : current().above).append(text_.substr(at_, end - at_)).push_back('\n');
    }
    at_ = end;
  }

  void end_line() {
    if (begun() && depth_ <= 0) statements_.emplace_back();
    ++place_.line;
    ++at_;
    dots_ = 0;
  }

  void token(char c) {
    if (!begun()) current().line = place_.line;
    if (c == '"' || c == '\'') {
      const std::string_view string = text_.substr(at_, end_of_string(text_, at_) - at_);
      place_.line += static_cast<std::uint32_t>(std::ranges::count(string, '\n'));
      at_ += string.size();
      return;
    }
    if (c == '[' || c == '{') ++depth_;
    if (c == ']' || c == '}') --depth_;
    if (c == '.') ++dots_;
    if (c == ',' || c == '=') dots_ = 0;
    if (c == ',' || c == '=' || c == '[') ++values_;
    if (depth_ + dots_ > limits::kNesting) {
      throw InputError(place_.says(
          fmt::format("this is nested more than {} deep; check its brackets and dots", limits::kNesting)));
    }
    if (values_ > limits::kValues) {
      throw InputError(place_.says(fmt::format(
          "the scene has more than {} values; use repeat for lattices, and fewer points", limits::kValues)));
    }
    ++at_;
  }

  std::string_view text_;
  Place place_;
  std::vector<Statement> statements_{1};
  std::size_t at_ = 0;
  std::int64_t depth_ = 0;
  std::int64_t dots_ = 0;
  std::int64_t values_ = 0;
};

}  // namespace

std::vector<Statement> scan_statements(std::string_view text, const std::string& file) {
  return Scanner(text, file).scan();
}

std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const bool is_long = text.substr(start, 3) == std::string(3, quote);
  const std::string closing(is_long ? 3 : 1, quote);
  for (std::size_t at = start + closing.size(); at < text.size(); ++at) {
    if (text[at] == '\n' && !is_long) return at;
    if (text.substr(at).starts_with(closing)) {
      // A long string may end in quotes of its own.
      return is_long ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    }
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return text.size();
}

}  // namespace yeewave
