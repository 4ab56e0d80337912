#include "core/io/names.hpp"

#include <fmt/format.h>

#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// Different names stay different, since a percent sign that reads as an escape is escaped too.
std::string escaped(std::string_view name, std::string_view special, bool escapes_first) {
  std::string result;
  for (std::size_t n = 0; n < name.size(); ++n) {
    const std::string_view next = name.substr(n + 1, 2);
    const bool reads_as_escape = name[n] == '%' && next.size() == 2 &&
                                 next.find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos;
    if (reads_as_escape || special.contains(name[n]) || (n == 0 && escapes_first)) {
      result += fmt::format("%{:02X}", static_cast<unsigned char>(name[n]));
    } else {
      result += name[n];
    }
  }
  return result;
}

}  // namespace

std::string group_name(std::string_view monitor) {
  return escaped(monitor, "/", monitor == "." || monitor == "..");
}

std::string csv_name(std::string_view monitor) {
  const std::string file = std::string(monitor) + ".csv";
  return escaped(file, R"(/\:*?"<>|)", file.starts_with('.') || same_word(file, kSnapshotCsv));
}

}  // namespace yeewave
