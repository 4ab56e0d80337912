// The materials that a scene uses, and the cell and time step that they ask for.
#pragma once

#include <optional>
#include <vector>

#include "core/scene/constants.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

struct Media {
  /// The background comes first.
  std::vector<Material> materials;
  std::vector<int> of_shape;

  bool operator==(const Media&) const = default;
};

Media media_of(const Scene& scene);

/// Frequencies that stand for all that the sources send out and the monitors ask for, rising. Empty for a
/// scene with neither.
std::vector<double> working_frequencies(const Scene& scene);

/// Loss makes the imaginary part negative.
Complex refractive_index(const Material& material, double frequency);

/// The least distance over which the field in a material turns by 2π, or falls by as many nepers.
double shortest_wavelength(const Material& material, const std::vector<double>& frequencies);

/// Whether a metal's skin depth is so far below the cell that it is as good as `pec`.
bool acts_as_pec(const Material& material, const std::vector<double>& frequencies, double cell);

inline constexpr double kCellsPerWavelength = 20;
double automatic_cell(const Domain& domain, const Media& media, const std::vector<double>& frequencies);

/// The least refractive index that any mix of the materials has above all their poles.
double least_index(const Media& media);

}  // namespace yeewave
