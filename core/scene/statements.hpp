// A TOML text's comments, which the parser discards, by the statement that they belong to.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace yeewave {

/// A table's header, or a key with its value.
struct Statement {
  std::uint32_t line = 0;
  /// Whole lines of comment: before it, and within a list of several lines.
  std::string above;
  std::string inside;
  /// The comment that ends its last line, with the space before it.
  std::string beside;
};

/// In order, and then an empty one for the comments that end the text. The same pass refuses, before any
/// memory is spent on them, too many values and too deep a nesting. Throws InputError, naming `file`.
std::vector<Statement> scan_statements(std::string_view text, const std::string& file);

/// The offset just past the string whose opening quote is at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start);

}  // namespace yeewave
