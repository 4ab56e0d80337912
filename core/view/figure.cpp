#include "core/view/figure.hpp"

#include "core/scene/units.hpp"
#include "core/view/colour_scale.hpp"

namespace yeewave {

Figure default_figure(const Picture& picture, const Scene& scene) {
  const Vec2 size = scene.domain.size;
  const double pixels_per_metre = std::min(840 / size.x, 640 / size.y);
  // A thin domain still needs room for the title and the colour bar.
  const Vec2 room{std::max(std::round(pixels_per_metre * size.x), 140.0),
                  std::max(std::round(pixels_per_metre * size.y), 140.0)};
  return {.viewport = {scene.domain.box(), room + Viewport::kTopLeftMargin + Viewport::kBottomRightMargin},
          .component = picture.component,
          .limit = colour_limit(crest_level(picture.values)),
          .pixel_ratio = 2};
}

Bitmap render(const Picture& picture, const Scene& scene, const Figure& figure) {
  Bitmap page = field_layer(figure, picture);
  Canvas(page, 1, figure.font_family)
      .image(shape_layer(figure, scene), {{}, {1.0 * page.width, 1.0 * page.height}});
  draw_flow(page, figure);
  draw_axes(page, figure, picture.polarization, "t = " + format_quantity(picture.time, Unit::second));
  draw_markers(page, figure, scene, {});
  return page;
}

void write_png(const std::filesystem::path& file, const Picture& picture, const Scene& scene) {
  save_png(file, render(picture, scene, default_figure(picture, scene)));
}

}  // namespace yeewave
