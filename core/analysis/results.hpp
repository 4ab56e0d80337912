// What a run measured, in SI units, in the form that files and plots take.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

struct Dataset {
  std::string name;
  /// "1" for a pure number.
  std::string units;
  /// The datasets that run along each axis, slowest first: {"frequency", "y", "x"}. An axis names itself.
  std::vector<std::string> axes;
  std::vector<std::size_t> shape;
  /// Row-major. A complex dataset holds real and imaginary parts in turn.
  std::vector<double> values;
  bool is_complex = false;

  Complex complex_at(std::size_t n) const { return {values[2 * n], values[2 * n + 1]}; }
  void set(std::size_t n, Complex value) {
    values[2 * n] = value.real();
    values[2 * n + 1] = value.imag();
  }
};

struct MonitorResult {
  std::string name;
  MonitorType type = MonitorType::probe;
  std::vector<Dataset> datasets;

  /// Throws std::out_of_range if there is none of that name.
  const Dataset& operator[](std::string_view dataset) const;
};

struct Results {
  /// In the scene's order.
  std::vector<MonitorResult> monitors;
  std::vector<std::string> warnings;

  const MonitorResult& operator[](std::string_view monitor) const;
};

/// The field at the domain's nodes at one instant, row by row with y rising.
struct Snapshot {
  Polarization polarization = Polarization::ez;
  double time = 0;
  std::vector<double> x;
  std::vector<double> y;
  /// By Component.
  std::array<std::vector<float>, 3> fields;
  std::vector<float> epsilon;
  std::vector<std::uint8_t> pec;
};

/// One component over part of the domain, row by row with y rising.
struct Picture {
  Polarization polarization = Polarization::ez;
  Component component = Component::z;
  double time = 0;
  /// From the outer edge of the first pixel to that of the last; it may overhang the domain.
  Box extent;
  int width = 0;
  int height = 0;
  std::vector<float> values;
};

/// Means over time, on the pixels of one picture.
struct MeanField {
  /// The out-of-plane field's square, in (V/m)² or (A/m)².
  Picture square;
  /// The Poynting vector's x and y, in W/m².
  std::array<std::vector<float>, 2> flow;
};

inline constexpr std::array kComponents{Component::z, Component::x, Component::y};

/// "Ez", "Hx", ...
std::string component_name(Polarization polarization, Component component);
/// "V/m" or "A/m".
std::string component_units(Polarization polarization, Component component);

}  // namespace yeewave
