#include "app/cli/report.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "core/scene/units.hpp"

namespace yeewave::cli {

void print_json(const Json& value) {
  fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

Json grid_json(const Summary& summary) {
  return {{"cells", summary.cells}, {"cell", {summary.cell.x, summary.cell.y}}, {"dt", summary.dt}};
}

Json rate_json(const Summary& summary, double steps_per_second) {
  return {{"steps_per_second", steps_per_second},
          {"cells_per_second", steps_per_second * summary.cell_count()}};
}

void print_row(std::string_view label, std::string_view text) { fmt::print("{:<10} {}\n", label, text); }

void print_grid(const Summary& summary) {
  print_row("grid", fmt::format("{} × {} cells of {} × {}", summary.cells[0], summary.cells[1],
                                format_quantity(summary.cell.x, Unit::metre),
                                format_quantity(summary.cell.y, Unit::metre)));
  print_row("time step", format_quantity(summary.dt, Unit::second));
}

std::string rate_text(const Summary& summary, double steps_per_second) {
  return fmt::format("{}, {:.{}f} steps/s", format_si(steps_per_second * summary.cell_count(), "cell/s", 3),
                     steps_per_second, steps_per_second < 100 ? 2 : 0);
}

void print_warnings(const std::vector<std::string>& warnings) {
  // In a shared log, a warning then follows the lines that were printed before it.
  std::fflush(stdout);
  for (const std::string& warning : warnings) std::fprintf(stderr, "warning: %s\n", warning.c_str());
}

}  // namespace yeewave::cli
