// The layers of a figure, from the bottom up. The window and the PNG are drawn by the same functions.
#pragma once

#include <string>

#include "core/analysis/results.hpp"
#include "core/view/canvas.hpp"
#include "core/view/flow.hpp"
#include "core/view/markers.hpp"
#include "core/view/shading.hpp"
#include "core/view/viewport.hpp"

namespace yeewave {

/// How a field is shown.
struct Figure {
  Viewport viewport;
  Theme theme = Theme::light;
  Component component = Component::z;
  /// The value at the ends of the colour map.
  double limit = 1;
  Legend legend;
  /// Null for no arrows.
  std::shared_ptr<const Flow> flow;
  /// Pixels of the bitmap to one of the page.
  double pixel_ratio = 1;
  std::string font_family = "sans-serif";

  bool operator==(const Figure&) const = default;
};

/// The coloured field on an opaque page.
Bitmap field_layer(const Figure& figure, const Picture& picture);

/// The shapes, outlined and tinted, on a transparent page. Throws as shape_outlines() does.
Bitmap shape_layer(const Figure& figure, const Scene& scene);

/// Adds the arrows, if the figure has any.
void draw_flow(Bitmap& page, const Figure& figure);

/// Adds the marks of sources and monitors.
void draw_markers(Bitmap& page, const Figure& figure, const Scene& scene, const Selection& selection);

/// Adds the edges of the selected shapes, and the handles of an object that is selected alone. Throws as
/// shape_outlines() does.
void draw_selection(Bitmap& page, const Figure& figure, const Scene& scene, const Selection& selection);

/// Adds the rulers, the colour bar and a title, which the legend's caption follows.
void draw_axes(Bitmap& page, const Figure& figure, Polarization polarization, const std::string& title);

}  // namespace yeewave
