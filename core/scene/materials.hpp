// Materials by name, and their permittivity.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// `vacuum`, `pec` and the entries of resources/materials.toml.
const std::vector<Material>& material_library();

/// Every name that a scene may use, its own definitions winning. It points into the scene.
std::unordered_map<std::string_view, const Material*> materials_by_name(const Scene& scene);

/// Gives the background and each shape the defined spelling of its material's name, where it differs only
/// in letter case, spaces or hyphens.
void respell_materials(Scene& scene);

/// The relative permittivity, for phasors exp(+i 2π f t): loss makes the imaginary part negative.
Complex permittivity(const Material& material, double frequency);

}  // namespace yeewave
