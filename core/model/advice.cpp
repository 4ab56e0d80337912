#include "core/model/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr double kFewestCellsPerWavelength = 10;
constexpr std::size_t kMostOfAKind = 5;

std::string metres(double value) { return format_quantity(value, Unit::metre, 3); }

void check_resolution(const Model& model, std::vector<std::string>& warnings) {
  const Material* densest = nullptr;
  double wavelength = Box::kFar;
  for (const Material& material : model.media.materials) {
    const double own = material.pec ? Box::kFar : shortest_wavelength(material, model.frequencies);
    if (own < wavelength) densest = &material;
    wavelength = std::min(wavelength, own);
  }
  const double cell = std::max(model.grid.axes[0].cell, model.grid.axes[1].cell);
  if (wavelength >= kFewestCellsPerWavelength * cell * (1 - kSnap)) return;
  const Complex index = refractive_index(*densest, model.frequencies.back());
  const std::string fault =
      std::abs(index.imag()) > 0.9 * index.real()
          ? fmt::format("the skin depth of \"{}\", about {}, spans only {:.2g} cells", densest->name,
                        metres(wavelength / kTwoPi), wavelength / kTwoPi / cell)
          : fmt::format("the shortest wavelength in \"{}\", {}, spans only {:.2g} cells", densest->name,
                        metres(wavelength), wavelength / cell);
  warnings.push_back(
      located(model.scene.domain.provenance, "cell",
              fmt::format("{}; set `cell` to {} or less", fault, metres(wavelength / kCellsPerWavelength))));
}

/// The width of a shape's narrow way. For free forms it is twice the area over the perimeter.
double thickness(const Shape& shape) {
  switch (shape.type) {
    case ShapeType::circle: return 2 * shape.radius;
    case ShapeType::ring: return shape.outer_radius - shape.inner_radius;
    case ShapeType::path: return shape.width;
    case ShapeType::polygon: break;
    default: return std::min(shape.size.x, shape.size.y);
  }
  double area = 0;
  double perimeter = 0;
  for (std::size_t n = 0; n < shape.points.size(); ++n) {
    const Vec2 a = shape.points[n] - shape.points[0];
    const Vec2 b = shape.points[(n + 1) % shape.points.size()] - shape.points[0];
    area += cross(a, b) / 2;
    perimeter += length(b - a);
  }
  return 2 * std::abs(area) / perimeter;
}

void check_thickness(const Model& model, std::vector<std::string>& warnings) {
  const double cell = std::min(model.grid.axes[0].cell, model.grid.axes[1].cell);
  std::size_t count = 0;
  for (std::size_t n = 0; n < model.scene.shapes.size(); ++n) {
    const Shape& shape = model.scene.shapes[n];
    const double own = thickness(shape);
    if (model.media.materials[model.media.of_shape[n]].pec || !(own < cell * (1 - kSnap)) ||
        ++count > kMostOfAKind)
      continue;
    warnings.push_back(located(
        shape.provenance, "type",
        fmt::format(
            "{} is {} thick, less than a cell, so only its mean effect is kept; set `cell` to {} or less",
            label(shape), metres(own), metres(own / 2))));
  }
  if (count > kMostOfAKind)
    warnings.push_back(fmt::format("{} more shapes are thinner than a cell", count - kMostOfAKind));
}

void check_bands(const Model& model, std::vector<std::string>& warnings) {
  const auto frequency_of = [](const Source& source) { return hertz(source.waveform.frequency); };
  std::vector used(std::from_range, model.scene.sources | std::views::transform(frequency_of));
  for (const Monitor& monitor : model.scene.monitors) {
    for (const Spectral place : monitor.frequencies.values) used.push_back(hertz(place));
  }
  for (const Material& material : model.media.materials) {
    if (!material.band) continue;
    const Vec2 band = *material.band;
    const auto outside = std::ranges::find_if(
        used, [&](double f) { return f < band.x * (1 - 1e-6) || f > band.y * (1 + 1e-6); });
    if (outside == used.end()) continue;
    warnings.push_back(
        fmt::format("the values of \"{}\" hold from {} to {}, and the scene uses {}; define the material for "
                    "that band in [materials]",
                    material.name, format_quantity(band.x, Unit::hertz), format_quantity(band.y, Unit::hertz),
                    format_quantity(*outside, Unit::hertz)));
  }
}

}  // namespace

std::vector<std::string> advice_for(const Model& model) {
  std::vector<std::string> warnings;
  check_resolution(model, warnings);
  check_thickness(model, warnings);
  check_bands(model, warnings);
  return warnings;
}

}  // namespace yeewave
