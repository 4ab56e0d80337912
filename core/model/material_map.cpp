#include "core/model/material_map.hpp"

#include <optional>

namespace yeewave {

MaterialMap map_materials(const Model& model) {
  const Axis& x = model.grid.axes[0];
  const Axis& y = model.grid.axes[1];
  const std::vector<Material>& materials = model.media.materials;
  const Index width = x.cells + 1;
  MaterialMap map{std::vector<float>(width * (y.cells + 1)),
                  std::vector<std::uint8_t>(width * (y.cells + 1))};
  const auto paint = [&](const BlockRange& range, const Artwork& artwork) {
    std::optional<Coverage> coverage;
    if (!artwork.layers.empty())
      coverage.emplace(artwork, materials, range.from, model.scene.domain.smoothing);
    std::vector<Part> parts{{artwork.ground, 1}};
    for (int j = std::max(range.from[1] * kBlock, y.first()); j < range.to[1] * kBlock && j <= y.last();
         ++j) {
      for (int i = std::max(range.from[0] * kBlock, x.first()); i < range.to[0] * kBlock && i <= x.last();
           ++i) {
        if (coverage) coverage->parts(kNode, i % kBlock, j % kBlock, parts);
        double epsilon = 0;
        for (const Part& part : parts) {
          epsilon +=
              part.fraction * (materials[part.medium].pec ? 1 : materials[part.medium].epsilon_infinity());
        }
        const Index n = (j - y.first()) * width + i - x.first();
        map.epsilon[n] = static_cast<float>(epsilon);
        const bool metal =
            coverage ? coverage->stands_for_metal(i % kBlock, j % kBlock) : materials[artwork.ground].pec;
        map.pec[n] = metal ? 1 : 0;
      }
    }
  };
  for_each_region(draw(model.scene, model.media, model.grid), model.grid, paint);
  const auto repeat = [&](Index to, Index from) {
    map.epsilon[to] = map.epsilon[from];
    map.pec[to] = map.pec[from];
  };
  for (Index j = 0; x.periodic() && j <= y.cells; ++j) repeat(j * width + x.cells, j * width);
  for (Index i = 0; y.periodic() && i < width; ++i) repeat(y.cells * width + i, i);
  return map;
}

}  // namespace yeewave
