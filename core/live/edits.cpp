#include "core/live/edits.hpp"

#include <algorithm>

#include "core/scene/errors.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/outline.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

/// Of the domain's shorter side.
constexpr double kPasteShift = 0.05;

template <class Object>
void paste(Scene& scene, ObjectKind kind, std::vector<Object>& list, std::vector<Object> added,
           Selection& pasted) {
  const double shift = to_digits(kPasteShift * std::min(scene.domain.size.x, scene.domain.size.y), 1);
  for (Object& object : added) {
    object.provenance = {};
    const bool is_twin = std::ranges::contains(list, object);
    std::string& name = object.name;
    if (!name.empty() && std::ranges::contains(list, name, &Object::name))
      name = unused_name(list, name.substr(0, name.find_last_not_of("0123456789") + 1));
    list.push_back(std::move(object));
    pasted.push_back({kind, list.size() - 1});
    if (is_twin) shift_object(scene, pasted.back(), {shift, -shift});
  }
}

}  // namespace

Scene empty_scene() { return {.domain = {.size = {0.6, 0.4}, .cell = 0.001}}; }

void give_bandwidth(Waveform& waveform) {
  if (waveform.type == WaveformType::gaussian && waveform.bandwidth.value == 0)
    waveform.bandwidth = {waveform.frequency.value / 2, waveform.frequency.is_length};
}

void remove_objects(Scene& scene, Selection objects) {
  std::ranges::sort(objects, std::greater{}, &ObjectRef::index);
  for (const ObjectRef object : objects)
    with_list(scene, object.kind, [&](auto& list) { list.erase(list.begin() + object.index); });
}

std::string copy_objects(const Scene& scene, const Selection& objects) {
  Scene part{.domain = {.size = scene.domain.size}};
  const auto take = [&](ObjectKind kind, const auto& from, auto& to) {
    for (const ObjectRef object : objects_of(scene, kind)) {
      bool is_wanted = std::ranges::contains(objects, object);
      if (kind == ObjectKind::material)
        is_wanted |= std::ranges::contains(part.shapes, from[object.index].name, &Shape::material);
      if (is_wanted) to.emplace_back(from[object.index]).provenance = {};
    }
  };
  take(ObjectKind::shape, scene.shapes, part.shapes);
  take(ObjectKind::source, scene.sources, part.sources);
  take(ObjectKind::monitor, scene.monitors, part.monitors);
  take(ObjectKind::material, scene.materials, part.materials);
  return to_toml(part);
}

Selection paste_objects(Scene& scene, std::string_view text) {
  const Scene part = parse_scene(text);
  for (const Material& material : part.materials) {
    if (!std::ranges::contains(scene.materials, material.name, &Material::name))
      scene.materials.emplace_back(material).provenance = {};
  }
  Selection pasted;
  paste(scene, ObjectKind::shape, scene.shapes, part.shapes, pasted);
  paste(scene, ObjectKind::source, scene.sources, part.sources, pasted);
  paste(scene, ObjectKind::monitor, scene.monitors, part.monitors, pasted);
  return pasted;
}

ObjectRef restack(Scene& scene, ObjectRef shape, bool upward) {
  if (shape.index == (upward ? scene.shapes.size() - 1 : 0)) return shape;
  const std::size_t other = upward ? shape.index + 1 : shape.index - 1;
  std::swap(scene.shapes[shape.index], scene.shapes[other]);
  return {ObjectKind::shape, other};
}

void toggle_lattice(Scene& scene, ObjectRef object) {
  const auto toggle = [](Repeat& repeat, const Repeat& lattice) {
    repeat = repeat.copies() > 1 ? Repeat{} : lattice;
  };
  if (object.kind == ObjectKind::shape) {
    Shape& shape = scene.shapes[object.index];
    const Vec2 step = 1.5 * bounds(outline(shape, 1e-4 * length(scene.domain.size))).size();
    toggle(shape.repeat, {{3, 3}, {{{to_digits(step.x, 2), 0}, {0, to_digits(step.y, 2)}}}});
  } else if (object.kind == ObjectKind::source && scene.sources[object.index].type == SourceType::point) {
    Source& source = scene.sources[object.index];
    const double half_wave = to_digits(kLightSpeed / hertz(source.waveform.frequency) / 2, 2);
    toggle(source.repeat, {{4, 1}, {{{0, half_wave}, {}}}});
  } else {
    throw InputError("only a shape or a point source can be repeated; select one of those");
  }
}

const Material* material_of(const Scene& scene, ObjectRef object) {
  switch (object.kind) {
    case ObjectKind::material: return &scene.materials[object.index];
    case ObjectKind::shape: return materials_by_name(scene).at(scene.shapes[object.index].material);
    case ObjectKind::domain: return materials_by_name(scene).at(scene.domain.background);
    default: return nullptr;
  }
}

ObjectRef own_material(Scene& scene, ObjectRef object) {
  const Material* material = material_of(scene, object);
  if (material == nullptr || material->pec)
    throw InputError("there are no values to change here; select a shape whose material is not pec");
  const std::size_t index =
      std::ranges::find(scene.materials, material->name, &Material::name) - scene.materials.begin();
  if (index == scene.materials.size()) scene.materials.push_back(*material);
  return {ObjectKind::material, index};
}

}  // namespace yeewave
