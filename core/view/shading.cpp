#include "core/view/shading.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// Evenly spaced nodes along one axis.
struct NodeRow {
  double first = 0;
  double last = 0;
  std::size_t count = 0;
};

/// The node nearest to the middle of each pixel along an axis, if the row comes within a pixel of it.
std::vector<std::optional<std::size_t>> nearest_nodes(const NodeRow& row, const Box& extent, int axis,
                                                      int pixels) {
  const double reach = extent.size()[axis] / pixels;
  const double per_metre = row.count > 1 ? static_cast<double>(row.count - 1) / (row.last - row.first) : 0;
  std::vector<std::optional<std::size_t>> nearest(pixels);
  for (int n = 0; n < pixels; ++n) {
    const double place = extent.low[axis] + (n + 0.5) * reach;
    const double within = std::clamp(place, row.first, row.last);
    if (std::abs(place - within) < 0.75 * reach) nearest[n] = std::llround((within - row.first) * per_metre);
  }
  return nearest;
}

/// `value` takes a node's number, counted row by row.
template <class Value>
void resample(Picture& picture, const NodeRow& x, const NodeRow& y, Value value) {
  const auto columns = nearest_nodes(x, picture.extent, 0, picture.width);
  picture.values.clear();
  for (const std::optional<std::size_t> row : nearest_nodes(y, picture.extent, 1, picture.height)) {
    for (const std::optional<std::size_t> column : columns)
      picture.values.push_back(row && column ? static_cast<float>(value(*row * x.count + *column)) : 0);
  }
}

}  // namespace

std::string Legend::name(Polarization polarization, Component component) const {
  if (!has_components(quantity)) return quantity == Quantity::intensity ? "I" : "ε";
  const std::string field = component_name(polarization, component);
  return quantity == Quantity::field   ? field
         : quantity == Quantity::phase ? "arg " + field
                                       : "|" + field + "|";
}

std::string Legend::units(Polarization polarization, Component component) const {
  if (!has_level(quantity)) return quantity == Quantity::phase ? "°" : "";
  return (in_decibels ? "dB" : "") +
         (quantity == Quantity::intensity ? "W/m²" : component_units(polarization, component));
}

void to_decibels(Picture& picture, Legend& legend, double limit) {
  const float per_decade = legend.quantity == Quantity::intensity ? 10 : 20;
  legend.in_decibels = true;
  legend.floor = 10 * std::ceil(per_decade / 10 * std::log10(limit)) - kDecibelRange;
  for (float& value : picture.values)
    value = std::max(per_decade * std::log10(std::abs(value)) - static_cast<float>(legend.floor), 0.0F);
}

Picture intensity_of(const MeanField& mean) {
  Picture picture = mean.square;
  const double impedance = kMu0 * kLightSpeed;
  const auto scale = static_cast<float>(picture.polarization == Polarization::ez ? 1 / impedance : impedance);
  for (float& value : picture.values) value *= scale;
  return picture;
}

Legend to_permittivity(Picture& picture, const std::vector<float>& epsilon, const Box& domain,
                       const std::array<std::int64_t, 2>& cells) {
  const auto nodes = [&](int axis) {
    return NodeRow{domain.low[axis], domain.high[axis], static_cast<std::size_t>(cells[axis]) + 1};
  };
  resample(picture, nodes(0), nodes(1), [&](std::size_t n) { return epsilon[n] - 1; });
  return {.quantity = Quantity::permittivity, .floor = 1};
}

Legend to_phasors(Picture& picture, const MonitorResult& monitor, std::size_t frequency, Quantity quantity) {
  const auto nodes = [&](const char* axis) {
    const std::vector<double>& places = monitor[axis].values;
    return NodeRow{places.front(), places.back(), places.size()};
  };
  const Dataset& field = monitor[component_name(picture.polarization, picture.component)];
  const std::size_t first = frequency * nodes("x").count * nodes("y").count;
  resample(picture, nodes("x"), nodes("y"), [&](std::size_t n) {
    const Complex phasor = field.complex_at(first + n);
    if (std::isnan(phasor.real())) return 0.0;
    return quantity == Quantity::phase ? std::arg(phasor) / radians(1) : std::abs(phasor);
  });
  return {.quantity = quantity,
          .caption = fmt::format("{} at {}{}", monitor.name,
                                 format_quantity(monitor["frequency"].values[frequency], Unit::hertz),
                                 std::isnan(field.complex_at(first).real()) ? " has no reading yet" : "")};
}

}  // namespace yeewave
