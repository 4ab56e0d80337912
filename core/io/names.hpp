// A monitor's name as one part of a path. What would mean something there is written as in a URL: "a%2Fb".
#pragma once

#include <string>
#include <string_view>

namespace yeewave {

std::string group_name(std::string_view monitor);

inline constexpr std::string_view kSnapshotCsv = "fields.csv";
/// "NAME.csv", and never kSnapshotCsv.
std::string csv_name(std::string_view monitor);

}  // namespace yeewave
