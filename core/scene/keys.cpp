#include "core/scene/keys.hpp"

namespace yeewave {
namespace {

using Fields = std::vector<Field>;
constexpr auto kRequired = Field::required;
constexpr auto kOptional = Field::optional;

constexpr Range kAny;
constexpr Range kPositive{.low = 0, .is_open = true};
constexpr Range kNotNegative{.low = 0};
constexpr Range kPassive{.low = 0, .reason = "a negative value is gain, which grows without end"};

constexpr Range count_to(double most) { return {.low = 1, .high = most}; }

void add(Fields& list, std::initializer_list<Field> more) { list.insert(list.end(), more); }

Field length(std::string_view key, Field::Target target, std::string_view help, Range range = kAny) {
  return {key, target, help, Unit::metre, range, kRequired};
}

Field optional(Field field) {
  field.need = kOptional;
  return field;
}

Field instead_of(std::array<std::string_view, 2> rivals, Field field) {
  field.rivals = rivals;
  return field;
}

Field or_length(std::string_view key, Field::Target target, std::string_view help) {
  return {key, target, help, Unit::hertz, kPositive, kRequired, {}, true};
}

Field type(Field::Target target) { return {"type", target, "What kind it is", Unit::none, kAny, kRequired}; }
Field name(std::string& text) { return {"name", &text, "What messages, results and --set call it"}; }
Field center(Field::Target target) { return length("center", target, "The middle"); }
Field size(Field::Target target, Range range = kPositive) {
  return length("size", target, "Width and height", range);
}
Field position(Vec2& point) { return length("position", &point, "Where it stands"); }
Field from(Field::Target target) { return length("from", target, "The start of the segment"); }
Field to(Field::Target target) { return length("to", target, "Its end; it faces to the right of from → to"); }
Field repeat(Repeat& lattice) { return {"repeat", &lattice, "A row or lattice of copies"}; }
Field travel(double& angle) { return {"angle", &angle, "The direction of travel, from +x", Unit::degree}; }
Field damping(double& rate) { return {"damping", &rate, "The loss rate, in hertz", Unit::hertz, kPassive}; }
Field delta(double& step) {
  return {"delta", &step, "What the pole adds to the static permittivity", Unit::none, kPassive, kRequired};
}

}  // namespace

Fields fields(Domain& domain) {
  return {size(&domain.size),
          {"origin", &domain.origin, "The lower left corner; without it the domain is centred", Unit::metre},
          {"cell", &domain.cell, "The largest cell edge; without it, chosen from the band", Unit::metre,
           kPositive},
          {"polarization", &domain.polarization, "The field that points out of the plane"},
          {"background", &domain.background, "The material where there is no shape"},
          {"boundary", &domain.boundary, "What lies beyond each side"},
          {"pml_cells", &domain.pml_cells, "The absorber's thickness in cells", Unit::none, count_to(1000)},
          {"smoothing", &domain.smoothing, "Subpixel averaging at interfaces"}};
}

Fields fields(Boundaries& boundaries) {
  auto& [x, y] = boundaries;
  return {{"x", &x, "Left and right"},
          {"y", &y, "Bottom and top"},
          {"left", &x.front(), "The low x side"},
          {"right", &x.back(), "The high x side"},
          {"bottom", &y.front(), "The low y side"},
          {"top", &y.back(), "The high y side"}};
}

Fields fields(Run& run) {
  return {instead_of({"duration", "until_decay"},
                     {"steps", &run.steps, "The number of time steps", Unit::none, count_to(1e15)}),
          instead_of({"steps"}, {"duration", &run.duration, "The time to simulate; a cap beside until_decay",
                                 Unit::second, kPositive}),
          instead_of({"steps"}, {"until_decay",
                                 &run.until_decay,
                                 "Stop at this fraction of the peak energy",
                                 Unit::none,
                                 {0, 1, true}})};
}

Fields fields(Material& material) {
  return {
      instead_of({"index"}, {"epsilon", &material.epsilon, "The relative permittivity above all poles"}),
      instead_of({"epsilon"},
                 {"index", &material.index, "The refractive index above all poles", Unit::none, kPositive}),
      {"conductivity", &material.conductivity, "The static conductivity", Unit::siemens_per_metre, kPassive},
      {"mu", &material.mu, "The relative permeability", Unit::none, kPositive},
      {"debye", &material.debye, "Relaxation poles"},
      {"drude", &material.drude, "Free-carrier poles"},
      {"lorentz", &material.lorentz, "Resonant poles"},
      {"band", &material.band, "The frequencies between which the values hold", Unit::hertz, kNotNegative},
      {"source", &material.source, "Who published the values"}};
}

Fields fields(DebyePole& pole) {
  return {delta(pole.delta), {"tau", &pole.tau, "The relaxation time", Unit::second, kPositive, kRequired}};
}

Fields fields(DrudePole& pole) {
  return {{"plasma", &pole.plasma, "The plasma frequency, in hertz", Unit::hertz, kNotNegative, kRequired},
          damping(pole.damping)};
}

Fields fields(LorentzPole& pole) {
  return {
      delta(pole.delta),
      {"resonance", &pole.resonance, "The resonant frequency, in hertz", Unit::hertz, kPositive, kRequired},
      damping(pole.damping)};
}

Fields fields(Repeat& repeat) {
  return {{"count", &repeat.count, "Copies along each step, the first included", Unit::none,
           count_to(limits::kShapes), kRequired},
          length("step", &repeat.step, "From one copy to the next")};
}

Fields fields(Shape& shape) {
  Fields list{name(shape.name), type(&shape.type)};
  const Field points = length("points", &shape.points, "The corners, in order");
  switch (shape.type) {
    case ShapeType::circle:
      add(list, {center(&shape.center), length("radius", &shape.radius, "The radius", kPositive)});
      break;
    case ShapeType::ring:
      add(list, {center(&shape.center),
                 length("inner_radius", &shape.inner_radius, "The radius of the hole", kNotNegative),
                 length("outer_radius", &shape.outer_radius, "The radius of the rim", kPositive)});
      break;
    case ShapeType::rectangle:
    case ShapeType::ellipse:
      add(list, {center(&shape.center),
                 size(&shape.size),
                 {"angle", &shape.angle, "Its turn about the middle, counter-clockwise", Unit::degree}});
      break;
    case ShapeType::polygon: add(list, {points}); break;
    case ShapeType::path:
      add(list, {points, length("width", &shape.width, "The width across the path", kPositive),
                 optional(length("bend_radius", &shape.bend_radius, "Rounds the corners", kNotNegative))});
      break;
    case ShapeType::image:
      add(list,
          {{"file", &shape.file, "A picture whose dark pixels are the material", Unit::none, kAny, kRequired},
           center(&shape.center),
           size(&shape.size)});
      break;
  }
  add(list, {{"material", &shape.material, "What it is made of", Unit::none, kAny, kRequired},
             repeat(shape.repeat)});
  return list;
}

Fields fields(Waveform& waveform) {
  Fields list{
      type(&waveform.type),
      instead_of({"wavelength"}, {"frequency", &waveform.frequency, "The carrier's or the peak's frequency",
                                  Unit::hertz, kPositive, kRequired}),
      instead_of({"frequency"},
                 length("wavelength", &waveform.frequency, "The same as a vacuum wavelength", kPositive))};
  if (waveform.type == WaveformType::gaussian) {
    add(list, {or_length("bandwidth", &waveform.bandwidth, "The spectrum's full width at half height")});
  }
  return list;
}

Fields fields(Source& source) {
  Fields list{name(source.name), type(&source.type)};
  switch (source.type) {
    case SourceType::point:
      add(list, {position(source.position),
                 {"component", &source.component, "The direction of the current"},
                 repeat(source.repeat),
                 {"phase_step", &source.phase_step, "The phase added for each copy", Unit::degree}});
      break;
    case SourceType::line:
      add(list,
          {from(&source.from),
           to(&source.to),
           {"steer", &source.steer, "The beam's angle from the way it faces", Unit::degree, {-90, 90}}});
      break;
    case SourceType::plane_wave:
      add(list, {travel(source.angle), optional(center(&source.center)), optional(size(&source.size))});
      break;
    case SourceType::beam:
      add(list,
          {position(source.position), travel(source.angle),
           length("waist", &source.waist, "The radius at the focus where the field falls to 1/e", kPositive),
           optional(length("focus", &source.focus, "The distance ahead to the focus"))});
      break;
    case SourceType::mode:
      add(list, {from(&source.from),
                 to(&source.to),
                 {"mode", &source.mode, "Which mode; 1 is the fundamental", Unit::none, count_to(100)}});
      break;
  }
  add(list, {{"waveform", &source.waveform, "Its course in time", Unit::none, kAny, kRequired},
             {"amplitude", &source.amplitude, "Its strength, in SI units"},
             {"phase", &source.phase, "The carrier's phase", Unit::degree},
             {"delay", &source.delay, "The wait before it starts", Unit::second, kNotNegative}});
  return list;
}

Fields fields(Monitor& monitor) {
  Fields list{name(monitor.name), type(&monitor.type)};
  list.front().need = kRequired;
  switch (monitor.type) {
    case MonitorType::probe: add(list, {position(monitor.position)}); return list;
    case MonitorType::resonances:
      add(list,
          {position(monitor.position), or_length("band", &monitor.band, "Where to look for resonances")});
      return list;
    case MonitorType::field: add(list, {center(&monitor.center), size(&monitor.size, kNotNegative)}); break;
    case MonitorType::flux:
      add(list, {instead_of({"center", "size"}, from(&monitor.from)),
                 instead_of({"center", "size"}, to(&monitor.to)),
                 instead_of({"from", "to"}, center(&monitor.center)),
                 instead_of({"from", "to"}, size(&monitor.size))});
      break;
    case MonitorType::scattering: break;
    case MonitorType::mode:
      add(list, {from(&monitor.from),
                 to(&monitor.to),
                 {"modes", &monitor.modes, "How many modes to measure", Unit::none, count_to(100)}});
      break;
    case MonitorType::orders: add(list, {from(&monitor.from), to(&monitor.to)}); break;
    case MonitorType::far_field:
      add(list, {center(&monitor.center),
                 size(&monitor.size),
                 {"angles", &monitor.angles, "Directions round the circle", Unit::none,
                  count_to(limits::kListLength)}});
      break;
  }
  add(list,
      {instead_of({"wavelengths"}, {"frequencies", &monitor.frequencies, "A list, or { from, to, count }",
                                    Unit::hertz, kPositive, kRequired}),
       instead_of({"frequencies"},
                  length("wavelengths", &monitor.frequencies, "The same as vacuum wavelengths", kPositive))});
  return list;
}

using Words = std::span<const std::string_view>;

Words words(Polarization /*any*/) {
  static constexpr auto kWords = std::to_array<std::string_view>({"Ez", "Hz"});
  return kWords;
}

Words words(Component /*any*/) {
  static constexpr auto kWords = std::to_array<std::string_view>({"z", "x", "y"});
  return kWords;
}

Words words(Boundary /*any*/) {
  static constexpr auto kWords = std::to_array<std::string_view>({"pml", "pec", "pmc", "periodic"});
  return kWords;
}

Words words(ShapeType /*any*/) {
  static constexpr auto kWords =
      std::to_array<std::string_view>({"circle", "ring", "rectangle", "ellipse", "polygon", "path", "image"});
  return kWords;
}

Words words(SourceType /*any*/) {
  static constexpr auto kWords =
      std::to_array<std::string_view>({"point", "line", "plane_wave", "beam", "mode"});
  return kWords;
}

Words words(WaveformType /*any*/) {
  static constexpr auto kWords = std::to_array<std::string_view>({"sine", "gaussian", "ricker"});
  return kWords;
}

Words words(MonitorType /*any*/) {
  static constexpr auto kWords = std::to_array<std::string_view>(
      {"probe", "field", "flux", "scattering", "resonances", "mode", "orders", "far_field"});
  return kWords;
}

}  // namespace yeewave
