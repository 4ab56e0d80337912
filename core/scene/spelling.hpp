// Matching the words that people type.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yeewave {

/// In lower case, with spaces and hyphens as underscores: "Silicon nitride" is "silicon_nitride".
std::string folded(std::string_view word);
bool same_word(std::string_view a, std::string_view b);

/// Without the space at either end, counting the no-break and thin spaces of typeset text.
std::string_view trimmed(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// In double quotes for a message, with control characters escaped and a long text cut short.
std::string in_quotes(std::string_view text);

/// The remedy for a word that is none of `known`: `did you mean "radius"?`, or a list to choose from.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace yeewave
