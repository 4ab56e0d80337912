#include <fmt/format.h>

#include <algorithm>

#include "core/scene/document.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/field_text.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/sections.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

/// The entry whose name heads the path, which then loses it. A name may hold dots, so the longest wins, and
/// of those the one in the same letter case.
template <class Object>
std::optional<std::size_t> take_name(const std::vector<Object>& list, std::string_view& path) {
  std::optional<std::size_t> best;
  for (std::size_t n = 0; n < list.size(); ++n) {
    const std::string& name = list[n].name;
    const std::string_view head = path.substr(0, name.size());
    if (name.empty() || !same_word(head, name) || (path.size() > name.size() && path[name.size()] != '.'))
      continue;
    if (!best || name.size() + (head == name ? 1 : 0) > list[*best].name.size()) best = n;
  }
  if (best) path.remove_prefix(std::min(list[*best].name.size() + 1, path.size()));
  return best;
}

template <class Object>
void add_names(std::vector<std::string_view>& names, const std::vector<Object>& list) {
  for (const Object& object : list) {
    if (!object.name.empty()) names.push_back(object.name);
  }
}

template <class Object>
Object& take_entry(std::vector<Object>& list, std::string_view noun, std::string_view& path) {
  std::optional<std::size_t> n = take_name(list, path);
  if (!n) {
    const std::string_view part = take_part(path);
    n = index_in(part, list.size());
    if (!n) {
      std::vector<std::string_view> names;
      add_names(names, list);
      const bool needs_number = names.empty() && !list.empty();
      throw InputError(fmt::format(
          "there is no {} {}; {}", noun, in_quotes(part),
          needs_number ? fmt::format("give it a name, or use its number, from 0 to {}", list.size() - 1)
                       : suggestion(part, names)));
    }
  }
  return list[*n];
}

std::optional<Number> set_in_materials(Scene& scene, std::string_view path, std::string_view text) {
  const auto set = [&](Material& material) {
    return set_key(material, path, text, "material " + in_quotes(material.name));
  };
  if (const auto own = take_name(scene.materials, path)) return set(scene.materials[*own]);
  if (const auto shared = take_name(material_library(), path)) {
    Material copy = material_library()[*shared];
    if (copy.pec) throw InputError("pec has no values to set; define a material with a conductivity instead");
    const std::optional<Number> number = set(copy);
    scene.materials.push_back(std::move(copy));
    return number;
  }
  std::vector<std::string_view> names;
  add_names(names, scene.materials);
  add_names(names, material_library());
  const std::string_view name = take_part(path);
  throw InputError(fmt::format("there is no material {}; {}", in_quotes(name), suggestion(name, names)));
}

}  // namespace

std::optional<Number> set_scene_key(Scene& scene, std::string_view path, std::string_view text) {
  path = trimmed(path);
  const std::string section = folded(take_part(path));
  const auto set = [&](auto& entry) { return set_key(entry, path, text, label(entry)); };
  std::optional<Number> number;
  if (section == "domain") {
    number = set_key(scene.domain, path, text, "[domain]");
    respell_materials(scene);
  } else if (section == "run") {
    number = set_key(scene.run, path, text, "[run]");
  } else if (section == "materials") {
    number = set_in_materials(scene, path, text);
  } else if (section == "shapes") {
    Shape& shape = take_entry(scene.shapes, "shape", path);
    number = set(shape);
    const auto& origin = scene.provenance.text;
    if (!shape.file.empty()) shape.file = anchored(shape.file, origin ? origin->document->folder : "");
    respell_materials(scene);
  } else if (section == "sources") {
    number = set(take_entry(scene.sources, "source", path));
  } else if (section == "monitors") {
    number = set(take_entry(scene.monitors, "monitor", path));
  } else {
    throw InputError(unknown_section(section));
  }
  return number;
}

void set_value(Scene& scene, std::string_view path, std::string_view text) {
  set_scene_key(scene, path, text);
}

}  // namespace yeewave
