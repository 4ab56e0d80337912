#include "core/scene/materials.hpp"

#include <embedded/materials.hpp>

#include "core/scene/scene_file.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {

const std::vector<Material>& material_library() {
  static const std::vector<Material> library = [] {
    std::vector<Material> materials = parse_materials(embedded::materials, "materials.toml");
    // A message about a scene must not point into a file that its author does not have.
    for (Material& material : materials) material.provenance = {};
    materials.insert(materials.begin(), {{.name = "vacuum"}, {.name = "pec", .pec = true}});
    return materials;
  }();
  return library;
}

std::unordered_map<std::string_view, const Material*> materials_by_name(const Scene& scene) {
  std::unordered_map<std::string_view, const Material*> by_name;
  for (const auto* list : {&scene.materials, &material_library()}) {
    for (const Material& material : *list) by_name.emplace(material.name, &material);
  }
  return by_name;
}

void respell_materials(Scene& scene) {
  const auto defined = materials_by_name(scene);
  // Null where two names fold alike.
  std::unordered_map<std::string, const Material*> by_folded;
  for (const Material& material : scene.materials) {
    const auto [entry, is_new] = by_folded.emplace(folded(material.name), &material);
    if (!is_new) entry->second = nullptr;
  }
  for (const Material& material : material_library()) by_folded.emplace(material.name, &material);

  const auto respell = [&](std::string& name) {
    if (defined.contains(name)) return;
    const auto found = by_folded.find(folded(trimmed(name)));
    if (found != by_folded.end() && found->second != nullptr) name = found->second->name;
  };
  respell(scene.domain.background);
  for (Shape& shape : scene.shapes) respell(shape.material);
}

Complex permittivity(const Material& material, double frequency) {
  const double f = frequency;
  Complex sum = material.epsilon_infinity();
  if (material.conductivity != 0) sum -= Complex(0, material.conductivity / (kTwoPi * f * kEpsilon0));
  for (const DebyePole& pole : material.debye) sum += pole.delta / Complex(1, kTwoPi * f * pole.tau);
  for (const DrudePole& pole : material.drude)
    sum -= pole.plasma * pole.plasma / Complex(f * f, -f * pole.damping);
  for (const LorentzPole& pole : material.lorentz) {
    const double square = pole.resonance * pole.resonance;
    sum += pole.delta * square / Complex(square - f * f, f * pole.damping);
  }
  return sum;
}

}  // namespace yeewave
