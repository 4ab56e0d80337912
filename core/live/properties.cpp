#include "core/live/properties.hpp"

#include <algorithm>
#include <cctype>

#include "core/live/edits.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/field_text.hpp"
#include "core/scene/image_outline.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

constexpr std::string_view kFrequency = "waveform.frequency";

std::string title_of(std::string key) {
  std::ranges::replace(key, '_', ' ');
  std::ranges::replace(key, '.', ' ');
  key.front() = static_cast<char>(std::toupper(key.front()));
  return key;
}

Property property(const Field& field, std::string path, const std::string& title) {
  Property result{std::move(path), title_of(title), field.help, field_text(field)};
  for (const std::string_view choice : choices(field)) result.choices.emplace_back(choice);
  if (std::holds_alternative<bool*>(field.target)) result.choices = {"true", "false"};
  if (result.text == "[]") result.text.clear();
  with_member(field, [&]<class Member>(const Member& /*member*/) {
    if constexpr (List<Member>) {
      if constexpr (Record<typename Member::value_type>) {
        typename Member::value_type pole;
        for (const Field& key : fields(pole))
          result.form += (result.form.empty() ? "[{ " : ", ") + std::string(key.key) + " = …";
        result.form += " }]";
      }
    }
  });
  return result;
}

void add_waveform(std::vector<Property>& list, Waveform waveform) {
  for (const Field& field : fields(waveform)) {
    if (!has_value(field)) continue;
    const std::string key(field.key == "wavelength" ? "frequency" : field.key);
    list.push_back(property(field, "waveform." + key, key == "type" ? "waveform" : key));
  }
}

/// The parts of a key that are easier to change one by one.
std::vector<Field> rows_within(const Field& field) {
  const std::vector<Field> inner = parts(field);
  if (field.key == "boundary") return {inner.begin() + 2, inner.end()};
  const bool is_table = !inner.empty() && !inner.front().key.empty() && field.key != "band";
  return is_table ? inner : std::vector<Field>{};
}

template <class Object>
void add_keys(std::vector<Property>& list, Object object) {
  bool is_repeated = false;
  if constexpr (requires { object.repeat; }) is_repeated = object.repeat.copies() > 1;
  for (const Field& field : fields(object)) {
    const std::string key(field.key);
    // An object of another type needs keys that have no default, so its type cannot change by itself.
    if (key == "type" || key == "waveform" || (!has_value(field) && field.need == Field::required)) continue;
    if (!is_repeated && (key == "repeat" || key == "phase_step")) continue;
    const std::vector<Field> inner = rows_within(field);
    if (inner.empty()) list.push_back(property(field, key, key));
    for (std::size_t n = 0; n < inner.size(); ++n) {
      const std::string path = part_path(key, inner[n], n);
      list.push_back(property(inner[n], path, key == "boundary" ? std::string(inner[n].key) : path));
    }
  }
}

std::vector<std::string> material_names(const Scene& scene) {
  std::vector<std::string> names;
  for (const auto* list : {&scene.materials, &material_library()}) {
    for (const Material& material : *list) {
      if (!std::ranges::contains(names, material.name)) names.push_back(material.name);
    }
  }
  return names;
}

void rename_material(Scene& scene, Material& material, const std::string& name) {
  if (name == material.name) return;
  if (name.empty() || std::ranges::contains(material_names(scene), name))
    throw InputError("a material needs a name of its own; choose one that is not in use");
  const auto follow = [&](std::string& use) { use = use == material.name ? name : use; };
  follow(scene.domain.background);
  for (Shape& shape : scene.shapes) follow(shape.material);
  material.name = name;
  material.provenance = {};
}

/// A periodic side has no meaning alone, so the side opposite to the one that changed follows it.
void pair_periodic_sides(Boundaries& sides, const Boundaries& before) {
  for (const std::size_t axis : {0, 1}) {
    auto& [low, high] = sides[axis];
    if ((low == Boundary::periodic) != (high == Boundary::periodic))
      sides[axis].fill(low != before[axis][0] ? Boundary{low} : Boundary{high});
  }
}

}  // namespace

std::vector<Property> properties(const Scene& scene, ObjectRef object) {
  std::vector<Property> list;
  if (object.kind == ObjectKind::source) add_waveform(list, scene.sources[object.index].waveform);
  with_object(scene, object, [&](const auto& each) { add_keys(list, each); });
  if (object.kind == ObjectKind::material)
    list.push_back({"name", "Name", "What shapes call it", scene.materials[object.index].name});
  for (Property& each : list) {
    if (each.path == "material" || each.path == "background") each.choices = material_names(scene);
  }
  std::ranges::stable_partition(list, [](const Property& each) { return each.path != "name"; });
  return list;
}

void set_property(Scene& scene, ObjectRef object, std::string_view path, std::string_view text) {
  if (object.kind == ObjectKind::material && path == "name")
    return rename_material(scene, scene.materials[object.index], std::string(trimmed(text)));
  if (path == kFrequency && trimmed(text).ends_with('m')) path = "waveform.wavelength";
  const Boundaries before = scene.domain.boundary;
  const std::string owner = object_title(scene, object);
  with_object(scene, object, [&](auto& each) { set_key(each, path, text, owner); });
  pair_periodic_sides(scene.domain.boundary, before);
  if (object.kind == ObjectKind::source) give_bandwidth(scene.sources[object.index].waveform);
  if (path == "file") {
    // Tracing the picture refuses one that cannot be read.
    Shape& shape = scene.shapes[object.index];
    shape.file = std::filesystem::absolute(shape.file);
    image_outline(shape);
  }
}

std::string object_type(const Scene& scene, ObjectRef object) {
  std::string type = object.kind == ObjectKind::domain ? "domain"
                     : object.kind == ObjectKind::run  ? "run"
                                                       : "material";
  with_object(scene, object, [&]<class Object>(const Object& each) {
    if constexpr (Typed<Object>) type = word(each.type);
  });
  return type;
}

std::string object_title(const Scene& scene, ObjectRef object) {
  std::string title = title_of(object_type(scene, object));
  with_list(scene, object.kind, [&](const auto& list) {
    const std::string& name = list[object.index].name;
    title = name.empty() ? title + " " + std::to_string(object.index + 1) : name;
  });
  return title;
}

}  // namespace yeewave
