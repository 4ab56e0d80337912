#include "core/model/media.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/model/excitation.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kWorkingLevel = 0.2;       // of a pulse's spectrum
constexpr double kPecSkinDepth = 1.0 / 20;  // of a cell
constexpr double kMostMetalRefinement = 10;
constexpr double kFewestCells = 100;  // along the domain's longer side

bool is_metal(const Material& material, const std::vector<double>& frequencies) {
  return std::ranges::any_of(frequencies, [&](double frequency) {
    const Complex index = refractive_index(material, frequency);
    return std::abs(index.imag()) > 0.9 * index.real();
  });
}

}  // namespace

Media media_of(const Scene& scene) {
  const auto known = materials_by_name(scene);
  Media media;
  std::unordered_map<const Material*, int> numbers;
  const auto number = [&](const std::string& name) {
    const auto [entry, is_new] = numbers.emplace(known.at(name), static_cast<int>(media.materials.size()));
    if (is_new) media.materials.push_back(*entry->first);
    return entry->second;
  };
  number(scene.domain.background);
  for (const Shape& shape : scene.shapes) media.of_shape.push_back(number(shape.material));
  return media;
}

std::vector<double> working_frequencies(const Scene& scene) {
  Box band;  // only its x is used
  for (const Source& source : scene.sources) {
    const double carrier = hertz(source.waveform.frequency);
    band.include({carrier, 0});
    if (!is_pulse(source.waveform)) continue;
    const Vec2 edges = waveform_band(source.waveform, kWorkingLevel);
    band.include({std::max(edges.x, carrier / 2), 0});
    band.include({edges.y, 0});
  }
  for (const Monitor& monitor : scene.monitors) {
    for (const Spectral place : monitor.frequencies.values) {
      const auto excites = [&](const Source& s) {
        return is_pulse(s.waveform) && waveform_level(s.waveform, hertz(place)) > kExcitedLevel;
      };
      if (std::ranges::any_of(scene.sources, excites)) band.include({hertz(place), 0});
    }
  }
  if (band.empty()) return {};
  const int count = band.low.x == band.high.x ? 1 : 9;
  std::vector<double> frequencies(count);
  for (int n = 0; n < count; ++n) frequencies[n] = band.low.x * std::pow(band.high.x / band.low.x, n / 8.0);
  return frequencies;
}

Complex refractive_index(const Material& material, double frequency) {
  const Complex index = std::sqrt(material.mu * permittivity(material, frequency));
  return {std::abs(index.real()), -std::abs(index.imag())};
}

double shortest_wavelength(const Material& material, const std::vector<double>& frequencies) {
  double shortest = Box::kFar;
  for (const double f : frequencies) {
    shortest = std::min(shortest, kLightSpeed / (f * std::abs(refractive_index(material, f))));
  }
  return shortest;
}

bool acts_as_pec(const Material& material, const std::vector<double>& frequencies, double cell) {
  const auto is_opaque = [&](double f) {
    return kLightSpeed < kPecSkinDepth * cell * kTwoPi * f * std::abs(refractive_index(material, f).imag());
  };
  return material.pec || (!frequencies.empty() && std::ranges::all_of(frequencies, is_opaque));
}

double automatic_cell(const Domain& domain, const Media& media, const std::vector<double>& frequencies) {
  double cell = std::max(domain.size.x, domain.size.y) / kFewestCells;
  const auto refine = [&](const Material& material) {
    cell = std::min(cell, shortest_wavelength(material, frequencies) / kCellsPerWavelength);
  };
  if (frequencies.empty()) return cell / 4;  // room for the sources to come
  refine(Material{});
  for (const Material& material : media.materials) {
    if (!material.pec && !is_metal(material, frequencies)) refine(material);
  }
  const double without_metals = cell;
  for (const Material& material : media.materials) {
    if (!acts_as_pec(material, frequencies, without_metals)) refine(material);
  }
  return std::max(cell, without_metals / kMostMetalRefinement);
}

double least_index(const Media& media) {
  double epsilon = Box::kFar;
  double mu = Box::kFar;
  for (const Material& material : media.materials) {
    epsilon = std::min(epsilon, material.epsilon_infinity());
    mu = std::min(mu, material.mu);
  }
  return std::sqrt(epsilon * mu);
}

}  // namespace yeewave
