// What several commands print, for people and as JSON.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/summary.hpp"

namespace yeewave::cli {

using Json = nlohmann::ordered_json;

void print_json(const Json& value);
/// `cells`, `cell` and `dt`.
Json grid_json(const Summary& summary);
/// `steps_per_second` and `cells_per_second`.
Json rate_json(const Summary& summary, double steps_per_second);

/// A line of a report, with its label in a column of its own.
void print_row(std::string_view label, std::string_view text);
void print_grid(const Summary& summary);
std::string rate_text(const Summary& summary, double steps_per_second);
/// On standard error.
void print_warnings(const std::vector<std::string>& warnings);

}  // namespace yeewave::cli
