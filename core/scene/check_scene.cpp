#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/scene/errors.hpp"
#include "core/scene/field.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

std::string label(const Domain& /*domain*/) { return "[domain]"; }
std::string label(const Run& /*run*/) { return "[run]"; }
std::string label(const Material& material) { return "material " + in_quotes(material.name); }

template <class Object, class... Arguments>
[[noreturn]] void fail(const Object& object, std::string_view key, fmt::format_string<Arguments...> complaint,
                       Arguments&&... arguments) {
  throw InputError(
      located(object.provenance, key,
              label(object) + " " + fmt::format(complaint, std::forward<Arguments>(arguments)...)));
}

/// The first thing that is against the keys' declarations, at any depth.
std::optional<Fault> first_fault(const std::vector<Field>& fields, const std::string& path) {
  if (std::optional<Fault> fault = presence_fault(fields, has_value)) {
    return path.empty() ? fault : Fault{path, fmt::format("has a {} that {}", path, fault->complaint)};
  }
  for (std::size_t n = 0; n < fields.size(); ++n) {
    if (!has_value(fields[n])) continue;
    if (const std::optional<std::string> complaint = range_fault(fields[n])) {
      const std::string key = part_path(path, fields[n], n);
      return Fault{key, fmt::format("has a value out of range: {} {}", key, *complaint)};
    }
    const std::vector<Field> inner = parts(fields[n]);
    if (inner.empty()) continue;
    if (std::optional<Fault> fault = first_fault(inner, part_path(path, fields[n], n))) return fault;
  }
  return std::nullopt;
}

template <class Object>
void check_keys(Object object) {
  if (const std::optional<Fault> fault = first_fault(fields(object), ""))
    fail(object, fault->key, "{}", fault->complaint);
}

template <class Object>
void check_names(const std::vector<Object>& list) {
  std::unordered_set<std::string_view> seen;
  for (const Object& object : list) {
    const std::string& name = object.name;
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; })) {
      fail(object, "name", "has a control character in its name; use printable text");
    }
    if (!name.empty() && !seen.insert(name).second)
      fail(object, "name", "has the name of an earlier one; rename it");
  }
}

/// Counts copies as it goes, since the limit is on their total.
template <class Object>
void check_repeat(const Object& object, std::int64_t& total, std::int64_t limit) {
  const Repeat& repeat = object.repeat;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    if (repeat.count[axis] > 1 && repeat.step[axis] == Vec2{}) {
      fail(object, "repeat",
           "has copies that lie on each other; give a step [x, y] for a row, or [[x, y], [x, y]] for a "
           "lattice");
    }
  }
  total += repeat.copies();
  if (total > limit)
    fail(object, "repeat", "brings the number of copies to {}; use at most {}", total, limit);
}

template <class Object>
void check_segment(const Object& object) {
  if (object.from == object.to) fail(object, "to", "has no length; move from and to apart");
}

void check_domain(const Domain& domain) {
  check_keys(domain);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const auto [low, high] = domain.boundary[axis];
    if ((low == Boundary::periodic) != (high == Boundary::periodic)) {
      fail(domain, "boundary", "is periodic on one side only; write {} = \"periodic\" for both", "xy"[axis]);
    }
  }
  if (domain.cell && *domain.cell > std::max(domain.size.x, domain.size.y)) {
    fail(domain, "cell",
         "is smaller than its cell of {}; a bare number is in metres, so give the unit, as in \"2 mm\"",
         format_quantity(*domain.cell, Unit::metre));
  }
}

void check_material(const Material& material, const std::vector<Source>& sources) {
  check_keys(material);
  if (material.band && material.band->x >= material.band->y)
    fail(material, "band", "has an empty band; give [low, high]");
  const double epsilon = material.epsilon_infinity();
  if (epsilon > 0) return;
  // Without loss, 1 - plasma² / f² is epsilon at this plasma frequency.
  const double ratio = std::sqrt(1 - epsilon);
  if (sources.empty()) {
    fail(material, "epsilon",
         "has epsilon = {}, which no medium has at all frequencies; write epsilon = 1 and a Drude pole whose "
         "plasma is {:.6g} times the source's frequency",
         epsilon, ratio);
  }
  const double frequency = hertz(sources.front().waveform.frequency);
  fail(material, "epsilon",
       "has epsilon = {}, which no medium has at all frequencies; for that value at {}, write epsilon = 1 "
       "and drude = [{{ plasma = \"{}\", damping = 0 }}]",
       epsilon, format_quantity(frequency, Unit::hertz), format_quantity(ratio * frequency, Unit::hertz, 6));
}

void check_shape(const Shape& shape) {
  check_keys(shape);
  if (shape.type == ShapeType::ring && shape.inner_radius >= shape.outer_radius) {
    fail(shape, "inner_radius", "has no width; make inner_radius less than outer_radius");
  }
  const std::vector<Vec2>& points = shape.points;
  if (shape.type == ShapeType::polygon && points.size() < 3)
    fail(shape, "points", "has too few points; give at least 3");
  if (shape.type == ShapeType::path && std::ranges::count(points, points.front()) == std::ssize(points)) {
    fail(shape, "points", "has no length; give at least 2 different points");
  }
}

void check_monitor(const Monitor& monitor) {
  check_keys(monitor);
  if (monitor.from) check_segment(monitor);
  if (monitor.type == MonitorType::resonances && hertz(monitor.band[0]) == hertz(monitor.band[1])) {
    fail(monitor, "band", "has an empty band; give [low, high]");
  }
}

/// The names of the materials that a scene may use.
class Catalogue {
 public:
  explicit Catalogue(const Scene& scene) : scene_(scene), defined_(materials_by_name(scene)) {
    for (const Material& material : scene.materials) own_.emplace(folded(material.name), material.name);
  }

  template <class Object>
  void check(const Object& object, std::string_view key, const std::string& name) const {
    const auto found = defined_.find(name);
    if (found == defined_.end()) {
      std::vector<std::string_view> names;
      for (const auto* list : {&scene_.materials, &material_library()}) {
        for (const Material& material : *list) names.push_back(material.name);
      }
      fail(object, key, "uses the material {}, which no [materials.NAME] defines; {}", in_quotes(name),
           suggestion(name, names));
    }
    const auto& library = material_library();
    const auto is_used = [&](const Material& material) { return &material == found->second; };
    if (const auto own = own_.find(name); own != own_.end() && std::ranges::any_of(library, is_used)) {
      fail(object, key, "uses the library's {}, but the scene defines {}; use that spelling, or rename it",
           in_quotes(name), in_quotes(own->second));
    }
  }

 private:
  const Scene& scene_;
  std::unordered_map<std::string_view, const Material*> defined_;
  std::unordered_map<std::string, std::string_view> own_;
};

}  // namespace

void check_scene(const Scene& scene) {
  check_domain(scene.domain);
  check_keys(scene.run);

  std::int64_t sources = 0;
  for (const Source& source : scene.sources) {
    check_keys(source);
    check_repeat(source, sources, limits::kSources);
    if (source.type == SourceType::line || source.type == SourceType::mode) check_segment(source);
  }
  for (const Material& material : scene.materials) check_material(material, scene.sources);

  const Catalogue catalogue(scene);
  catalogue.check(scene.domain, "background", scene.domain.background);
  std::int64_t shapes = 0;
  std::int64_t points = 0;
  for (const Shape& shape : scene.shapes) {
    check_shape(shape);
    check_repeat(shape, shapes, limits::kShapes);
    catalogue.check(shape, "material", shape.material);
    points += shape.repeat.copies() * std::ssize(shape.points);
    if (points > limits::kOutlinePoints)
      fail(shape, "points", "brings the number of points to {}; use at most {}", points,
           limits::kOutlinePoints);
  }

  if (std::ssize(scene.monitors) > limits::kMonitors) {
    fail(scene.monitors.back(), "", "is number {}; use at most {} monitors", scene.monitors.size(),
         limits::kMonitors);
  }
  for (const Monitor& monitor : scene.monitors) check_monitor(monitor);

  check_names(scene.materials);
  check_names(scene.shapes);
  check_names(scene.sources);
  check_names(scene.monitors);
}

}  // namespace yeewave
