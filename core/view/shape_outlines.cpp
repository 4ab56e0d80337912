#include "core/view/shape_outlines.hpp"

#include "core/scene/materials.hpp"

namespace yeewave {
namespace {

/// S/m. The poorest metals conduct ten times better, and sea water 20,000 times worse.
constexpr double kMetalConductivity = 1e5;

Filling filling_of(const Material& material, const Domain& domain) {
  if (material.name == domain.background) return Filling::background;
  const bool metal = material.pec || material.conductivity > kMetalConductivity || !material.drude.empty();
  return metal ? Filling::metal : Filling::dielectric;
}

/// The shifts along an axis that bring a box into view: none but zero, unless the axis is periodic.
std::vector<double> shifts_into_view(const Box& box, const Box& visible, const Domain& domain, int axis) {
  const double least = visible.low[axis] - box.high[axis];
  const double most = visible.high[axis] - box.low[axis];
  const double period = domain.size[axis];
  std::vector<double> shifts;
  if (domain.boundary[axis][0] == Boundary::periodic && box.size()[axis] < period) {
    for (const double n : {0, 1, 2}) {
      const double shift = (std::ceil(least / period) + n) * period;
      if (shift <= most) shifts.push_back(shift);
    }
  } else if (least <= 0 && most >= 0) {
    shifts.push_back(0);
  }
  return shifts;
}

}  // namespace

std::vector<ShapeOutline> shape_outlines(const Scene& scene, const Viewport& viewport) {
  const auto materials = materials_by_name(scene);
  const Box visible = viewport.visible();
  std::vector<ShapeOutline> result;
  for (const Shape& shape : scene.shapes) {
    ShapeOutline drawn{outline(shape, 0.15 / viewport.pixels_per_metre()),
                       filling_of(*materials.at(shape.material), scene.domain)};
    drawn.index = &shape - scene.shapes.data();
    const Box first = bounds(drawn.outline);
    if (first.empty()) continue;
    for (std::int64_t n = 0; n < shape.repeat.copies(); ++n) {
      const Vec2 offset = shape.repeat.offset(n);
      const Box copy{first.low + offset, first.high + offset};
      for (const double x : shifts_into_view(copy, visible, scene.domain, 0)) {
        for (const double y : shifts_into_view(copy, visible, scene.domain, 1)) {
          drawn.offsets.push_back(offset + Vec2{x, y});
        }
      }
    }
    if (!drawn.offsets.empty()) result.push_back(std::move(drawn));
  }
  return result;
}

}  // namespace yeewave
