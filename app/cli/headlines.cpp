#include "app/cli/headlines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/scene/keys.hpp"
#include "core/scene/units.hpp"

namespace yeewave::cli {
namespace {

constexpr std::size_t kMostMonitors = 20;

std::string value_text(const Dataset& data, double value) {
  if (data.units == "1") return format_quantity(value, Unit::none);
  return data.name == "angle" ? format_quantity(value, Unit::degree) : format_si(value, data.units);
}

/// Where entry `n` lies: " at 2.4 GHz, order 1".
std::string place_text(const MonitorResult& monitor, const Dataset& data, std::size_t n) {
  std::vector<std::string> places(data.axes.size());
  for (std::size_t axis = data.axes.size(); axis-- > 0; n /= data.shape[axis]) {
    const std::string& name = data.axes[axis];
    const Dataset& along = monitor[name];
    const bool needs_name = name != "frequency" && name != "time";
    places[axis] = (needs_name ? name + " " : "") + value_text(along, along.values[n % data.shape[axis]]);
  }
  return fmt::format(" at {}", fmt::join(places, ", "));
}

/// The least and the greatest of a dataset, or of a complex one's size, and where each lies.
void print_range(const MonitorResult& monitor, const Dataset& data) {
  const auto at = [&](std::size_t n) {
    return data.is_complex ? std::abs(data.complex_at(n)) : data.values[n];
  };
  std::optional<std::size_t> least;
  std::size_t greatest = 0;
  for (std::size_t n = 0; n < data.values.size() / (data.is_complex ? 2 : 1); ++n) {
    if (std::isnan(at(n))) continue;
    if (!least || at(n) > at(greatest)) greatest = n;
    if (!least || at(n) < at(*least)) least = n;
  }
  const auto entry = [&](std::size_t n) { return value_text(data, at(n)) + place_text(monitor, data, n); };
  std::string text = "no values";
  if (least)
    text =
        *least == greatest ? entry(greatest) : fmt::format("from {} to {}", entry(*least), entry(greatest));
  fmt::print("  {:<17} {}\n", data.is_complex ? "|" + data.name + "|" : data.name, text);
}

void print_resonances(const MonitorResult& monitor) {
  const std::vector<double>& frequencies = monitor["frequency"].values;
  if (frequencies.empty()) return fmt::print("  none in the band\n");
  constexpr std::string_view kRow = "  {:>14} {:>14} {:>10} {:>13} {:>8}\n";
  fmt::print(kRow, "frequency", "wavelength", "Q", "amplitude", "error");
  const Dataset& amplitude = monitor["amplitude"];
  for (std::size_t n = 0; n < frequencies.size(); ++n) {
    fmt::print(
        kRow, format_quantity(frequencies[n], Unit::hertz, 7),
        format_quantity(kLightSpeed / frequencies[n], Unit::metre, 7),
        format_quantity(monitor["q"].values[n], Unit::none, 5),
        value_text(amplitude, amplitude.is_complex ? std::abs(amplitude.complex_at(n)) : amplitude.values[n]),
        format_quantity(monitor["error"].values[n], Unit::none, 2));
  }
}

std::vector<std::string_view> headline_datasets(MonitorType type) {
  switch (type) {
    case MonitorType::probe:
    case MonitorType::field: return {"Ez", "Hz"};
    case MonitorType::flux: return {"fraction", "power"};
    case MonitorType::scattering: return {"scattering", "absorption", "extinction"};
    case MonitorType::mode: return {"n_eff", "forward_fraction", "backward_fraction"};
    case MonitorType::orders: return {"fraction"};
    case MonitorType::far_field: return {"intensity"};
    case MonitorType::resonances: break;
  }
  return {};
}

void print_monitor(const MonitorResult& monitor) {
  fmt::print("\n{} ({})\n", monitor.name, word(monitor.type));
  if (monitor.type == MonitorType::resonances) return print_resonances(monitor);
  const std::vector<std::string_view> wanted = headline_datasets(monitor.type);
  for (const Dataset& data : monitor.datasets) {
    if (std::ranges::contains(wanted, data.name)) print_range(monitor, data);
  }
}

}  // namespace

void print_headlines(const Results& results) {
  const std::size_t shown = std::min(results.monitors.size(), kMostMonitors);
  for (std::size_t n = 0; n < shown; ++n) print_monitor(results.monitors[n]);
  if (shown < results.monitors.size())
    fmt::print("\n{} more monitors are in the result file\n", results.monitors.size() - shown);
}

}  // namespace yeewave::cli
