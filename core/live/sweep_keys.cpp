#include "core/live/sweep_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/errors.hpp"
#include "core/scene/field_text.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// A freehand wall's points are too many to choose from.
constexpr std::size_t kMostParts = 32;
/// Of the domain, left free at each end of a crossing.
constexpr double kMargin = 0.1;
/// Of a value, to either side of it.
constexpr double kSpread = 0.2;
constexpr std::array kFixedKeys{"name", "type", "source", "file"};
constexpr std::array kLikelyPaths{"radius", "outer_radius", "width",      "index", "epsilon",
                                  "size.x", "angle",        "position.x", "cell"};

struct Leaf {
  std::string path;
  std::string text;
  std::string choices;
};

void add_leaves(std::vector<Leaf>& leaves, const Field& field, const std::string& path) {
  if (std::ranges::contains(kFixedKeys, field.key)) return;
  const std::vector<Field> inner = choices(field).empty() ? parts(field) : std::vector<Field>{};
  if (inner.size() > kMostParts) return;
  for (std::size_t n = 0; n < inner.size(); ++n) add_leaves(leaves, inner[n], part_path(path, inner[n], n));
  const bool may_be_number = std::holds_alternative<std::optional<double>*>(field.target) ||
                             std::holds_alternative<std::optional<std::int64_t>*>(field.target);
  if (!inner.empty() || !(has_value(field) || may_be_number)) return;
  const bool is_flag = std::holds_alternative<bool*>(field.target);
  leaves.push_back({path, field_text(field),
                    is_flag ? "true, false" : fmt::format("{}", fmt::join(choices(field), ", "))});
}

std::vector<Leaf> leaves_of(const Scene& scene, ObjectRef object) {
  std::vector<Leaf> leaves;
  with_object(scene, object, [&](auto copy) {
    for (const Field& field : fields(copy)) add_leaves(leaves, field, std::string(field.key));
  });
  return leaves;
}

std::optional<Number> present_number(Scene scene, const std::string& key) {
  for (const ObjectRef object : sweepable_objects(scene)) {
    const std::string prefix = key_prefix(scene, object);
    if (!key.starts_with(prefix)) continue;
    for (const Leaf& leaf : leaves_of(scene, object)) {
      if (prefix + leaf.path == key && !leaf.text.empty()) return set_scene_key(scene, key, leaf.text);
    }
  }
  return std::nullopt;
}

std::string range_text(Vec2 ends, Unit unit) {
  return format_exact(to_digits(ends.x, 3), unit) + " : " + format_exact(to_digits(ends.y, 3), unit);
}

/// The range of a coordinate that is `at` now, and whose companions lie within `company`.
std::string crossing(const Scene& scene, int axis, double at, const Box& company) {
  const Box room = scene.domain.box().grown(-kMargin * scene.domain.size);
  const Vec2 ends{at + room.low[axis] - company.low[axis], at + room.high[axis] - company.high[axis]};
  return range_text(without_noise(ends, scene.domain.size[axis]), Unit::metre);
}

bool is_coordinate(std::string_view path) {
  return path.starts_with("position.") || path.starts_with("center.");
}

std::vector<Variation> crossing_together(const Scene& scene, const Selection& objects) {
  std::vector<Variation> variations;
  std::vector<double> places;
  Box company;
  for (const ObjectRef object : objects) {
    const std::vector<std::string> paths = sweepable_paths(scene, object);
    const auto path = std::ranges::find_if(paths, is_coordinate);
    const std::optional<Vec2> place = place_of(scene, object);
    if (path == paths.end() || !place) continue;
    variations.push_back({key_prefix(scene, object) + *path});
    places.push_back(place->x);
    company.include(*place);
  }
  if (!variations.empty()) variations.front().values = crossing(scene, 0, places.front(), company);
  return variations;
}

std::string following(const Scene& scene, const std::string& key, const VariedKey& leader) {
  const std::optional<Number> from = present_number(scene, leader.key);
  const std::optional<Number> own = present_number(scene, key);
  if (!from || !own || leader.numbers.empty() || own->unit != leader.unit || from->unit != leader.unit)
    throw InputError(fmt::format("{} cannot move with {}; give it values of its own", key, leader.key));
  std::vector<std::string> texts;
  for (const double number : leader.numbers) {
    const double scale = std::abs(own->value) + std::abs(number) + std::abs(from->value);
    const double value = own->value + (number - from->value);
    texts.push_back(format_exact(without_noise({value, 0}, scale).x, own->unit));
  }
  return fmt::format("{}", fmt::join(texts, ","));
}

}  // namespace

Selection sweepable_objects(const Scene& scene) {
  Selection all;
  for (const auto kind : {ObjectKind::source, ObjectKind::monitor, ObjectKind::shape, ObjectKind::material})
    std::ranges::copy(objects_of(scene, kind), std::back_inserter(all));
  all.insert(all.end(), {{ObjectKind::domain}, {ObjectKind::run}});
  return all;
}

std::string key_prefix(const Scene& scene, ObjectRef object) {
  constexpr std::array kSections{"sources.", "monitors.", "shapes.", "materials.", "domain.", "run."};
  std::string prefix = kSections.at(static_cast<std::size_t>(object.kind));
  with_list(scene, object.kind, [&](const auto& list) {
    const std::string& name = list[object.index].name;
    prefix += (name.empty() ? std::to_string(object.index) : name) + ".";
  });
  return prefix;
}

std::vector<std::string> sweepable_paths(const Scene& scene, ObjectRef object) {
  std::vector<std::string> paths;
  for (const Leaf& leaf : leaves_of(scene, object)) paths.push_back(leaf.path);
  return paths;
}

std::string suggested_values(const Scene& scene, ObjectRef object, const std::string& path) {
  const std::vector<Leaf> leaves = leaves_of(scene, object);
  const auto leaf = std::ranges::find(leaves, path, &Leaf::path);
  if (leaf == leaves.end()) return {};
  const std::optional<Number> number = present_number(scene, key_prefix(scene, object) + path);
  if (!number) return leaf->choices.empty() ? leaf->text : leaf->choices;
  const double at = number->value;
  if (is_coordinate(path)) return crossing(scene, path.ends_with('x') ? 0 : 1, at, Box::around({at, at}, {}));
  if (number->unit == Unit::degree) return range_text({at - 30, at + 30}, Unit::degree);
  if (number->is_whole) return fmt::format("{}, {}, {}", at, at + 1, at + 2);
  return range_text({at * (1 - kSpread), at * (1 + kSpread)}, number->unit);
}

std::vector<Variation> suggested_sweep(const Scene& scene, Selection objects) {
  if (objects.empty() && scene.sources.size() == 1 && scene.monitors.size() == 1 &&
      scene.sources.front().type == SourceType::point && scene.monitors.front().type == MonitorType::probe)
    objects = {{ObjectKind::source}, {ObjectKind::monitor}};
  if (objects.size() > 1) {
    if (std::vector<Variation> together = crossing_together(scene, objects); !together.empty())
      return together;
  }
  const ObjectRef object = !objects.empty()        ? objects.front()
                           : !scene.shapes.empty() ? ObjectRef{ObjectKind::shape, scene.shapes.size() - 1}
                                                   : sweepable_objects(scene).front();
  const std::vector<Leaf> leaves = leaves_of(scene, object);
  std::string path = leaves.empty() ? "" : leaves.front().path;
  const auto likely = std::ranges::find_if(kLikelyPaths, [&](const char* each) {
    return std::ranges::any_of(leaves, [&](const Leaf& l) { return l.path == each && !l.text.empty(); });
  });
  if (likely != kLikelyPaths.end()) path = *likely;
  return {{key_prefix(scene, object) + path, suggested_values(scene, object, path)}};
}

std::vector<Variation> completed(const Scene& scene, std::vector<Variation> variations, std::int64_t count) {
  const auto is_blank = [](const Variation& each) { return trimmed(each.values).empty(); };
  if (variations.empty() || is_blank(variations.front()))
    throw InputError("the first key needs values; write FROM : TO, or A, B, C");
  std::vector<Variation> given;
  std::ranges::remove_copy_if(variations, std::back_inserter(given), is_blank);
  if (!std::ranges::all_of(given, &Variation::is_range)) count = 0;
  for (auto* list : {&given, &variations}) {
    for (Variation& each : *list) each.count = count;
  }
  const VariedKey leader = tabulate(scene, given, Combine::together).keys.front();
  for (Variation& each : variations) {
    if (is_blank(each)) each.values = following(scene, each.key, leader);
  }
  return variations;
}

}  // namespace yeewave
