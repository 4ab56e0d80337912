// A scene as a plain value, in SI units and degrees. docs/scenes.md gives the meaning of each member.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/vec2.hpp"

namespace yeewave {

/// Where an object stood in a scene file, for messages and for saving it as it was typed. It is empty for
/// an object made in code, and takes no part in equality.
struct Provenance {
  struct Text;
  std::shared_ptr<const Text> text;

  bool operator==(const Provenance& /*other*/) const { return true; }
};

/// A place in the spectrum, or a width of it, as it was given: in hertz, or in metres of vacuum wavelength.
struct Spectral {
  double value = 0;
  bool is_length = false;

  bool operator==(const Spectral&) const = default;
};

enum class Polarization { ez, hz };
enum class Boundary { pml, pec, pmc, periodic };
/// `z` is the out-of-plane field (Ez or Hz); `x` and `y` are the in-plane one (H or E).
enum class Component { z, x, y };

struct Domain {
  Vec2 size;
  std::optional<Vec2> origin;
  std::optional<double> cell;
  Polarization polarization = Polarization::ez;
  std::string background = "vacuum";
  /// By axis, then by end: {{left, right}, {bottom, top}}.
  std::array<std::array<Boundary, 2>, 2> boundary{};
  std::int64_t pml_cells = 12;
  bool smoothing = true;
  Provenance provenance;

  bool operator==(const Domain&) const = default;
  Box box() const { return origin ? Box{*origin, *origin + size} : Box::around({}, size); }
};

struct Run {
  std::optional<std::int64_t> steps;
  std::optional<double> duration;
  std::optional<double> until_decay;
  Provenance provenance;

  bool operator==(const Run&) const = default;
};

struct DebyePole {
  double delta = 0;
  double tau = 0;

  bool operator==(const DebyePole&) const = default;
};

struct DrudePole {
  double plasma = 0;
  double damping = 0;

  bool operator==(const DrudePole&) const = default;
};

struct LorentzPole {
  double delta = 0;
  double resonance = 0;
  double damping = 0;

  bool operator==(const LorentzPole&) const = default;
};

struct Material {
  std::string name;
  std::optional<double> epsilon;
  std::optional<double> index;
  double conductivity = 0;
  double mu = 1;
  std::vector<DebyePole> debye;
  std::vector<DrudePole> drude;
  std::vector<LorentzPole> lorentz;
  /// True only of the built-in `pec`.
  bool pec = false;
  /// The band in hertz where the values hold, and who published them. The library's entries have both.
  std::optional<Vec2> band;
  std::string source;
  Provenance provenance;

  bool operator==(const Material&) const = default;
  /// The permittivity above all poles.
  double epsilon_infinity() const { return index ? *index * *index / mu : epsilon.value_or(1); }
  bool has_poles() const { return !debye.empty() || !drude.empty() || !lorentz.empty(); }
};

/// A lattice of copies. A row has `count[1] == 1`.
struct Repeat {
  std::array<std::int64_t, 2> count{1, 1};
  std::array<Vec2, 2> step{};

  bool operator==(const Repeat&) const = default;
  std::int64_t copies() const { return count[0] * count[1]; }
  /// How far copy `n` lies from the first. The first step's index runs fastest.
  Vec2 offset(std::int64_t n) const {
    const std::int64_t row = n / count[0];
    return static_cast<double>(n % count[0]) * step[0] + static_cast<double>(row) * step[1];
  }
};

enum class ShapeType { circle, ring, rectangle, ellipse, polygon, path, image };

/// A shape reads only the members that its type has keys for; so do sources and monitors.
struct Shape {
  ShapeType type = ShapeType::circle;
  std::string name;
  std::string material;
  Vec2 center;
  Vec2 size;
  double angle = 0;
  double radius = 0;
  double inner_radius = 0;
  double outer_radius = 0;
  std::vector<Vec2> points;
  double width = 0;
  double bend_radius = 0;
  /// Absolute in memory; relative to the scene in a file.
  std::filesystem::path file;
  Repeat repeat;
  Provenance provenance;

  bool operator==(const Shape&) const = default;
};

enum class WaveformType { sine, gaussian, ricker };

struct Waveform {
  WaveformType type = WaveformType::sine;
  Spectral frequency;
  Spectral bandwidth;

  bool operator==(const Waveform&) const = default;
};

enum class SourceType { point, line, plane_wave, beam, mode };

struct Source {
  SourceType type = SourceType::point;
  std::string name;
  Waveform waveform;
  double amplitude = 1;
  double phase = 0;
  double delay = 0;
  Vec2 position;
  Component component = Component::z;
  Repeat repeat;
  double phase_step = 0;
  Vec2 from;
  Vec2 to;
  double steer = 0;
  double angle = 0;
  std::optional<Vec2> center;
  std::optional<Vec2> size;
  double waist = 0;
  double focus = 0;
  std::int64_t mode = 1;
  Provenance provenance;

  bool operator==(const Source&) const = default;
};

/// A list, or `count` values evenly spaced from its first entry to its second (in wavelength, if those are
/// wavelengths).
struct Frequencies {
  std::vector<Spectral> values;
  std::optional<std::int64_t> count;

  bool operator==(const Frequencies&) const = default;
};

enum class MonitorType { probe, field, flux, scattering, resonances, mode, orders, far_field };

struct Monitor {
  MonitorType type = MonitorType::probe;
  std::string name;
  Vec2 position;
  /// A `flux` monitor has either the box or the segment.
  std::optional<Vec2> center;
  std::optional<Vec2> size;
  std::optional<Vec2> from;
  std::optional<Vec2> to;
  Frequencies frequencies;
  std::array<Spectral, 2> band{};
  std::int64_t modes = 1;
  std::int64_t angles = 360;
  Provenance provenance;

  bool operator==(const Monitor&) const = default;
};

struct Scene {
  Domain domain;
  Run run;
  std::vector<Material> materials;
  std::vector<Shape> shapes;
  std::vector<Source> sources;
  std::vector<Monitor> monitors;
  Provenance provenance;

  bool operator==(const Scene&) const = default;
};

}  // namespace yeewave
