#include "core/view/layers.hpp"

#include <algorithm>
#include <array>

#include "core/view/handles.hpp"
#include "core/view/shape_outlines.hpp"

namespace yeewave {
namespace {

/// With more markers than this, names would hide the field.
constexpr std::size_t kMostNamedMarkers = 24;
constexpr std::size_t kCrowd = 1000;
constexpr double kSpeckPixels = 2;
constexpr double kSmallShapePixels = 12;
constexpr double kShortestArrowPixels = 3;

Bitmap blank_page(const Figure& figure, Colour colour) {
  const Vec2 size = figure.pixel_ratio * figure.viewport.page();
  return {static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y)), colour};
}

std::vector<Vec2> on_page(const Viewport& viewport, std::vector<Vec2> places, Vec2 offset = {}) {
  for (Vec2& place : places) place = viewport.to_pixel(place + offset);
  return places;
}

Colour tint(Filling filling, const Inks& ink) {
  if (filling == Filling::metal) return with_alpha(ink.metal, 0.7);
  return with_alpha(ink.text, filling == Filling::dielectric ? 0.05 : 0);
}

/// A source is a ringed dot and a monitor a diamond, each on a plate that stands out from any field.
void draw_dot(Canvas& canvas, Vec2 at, ObjectKind kind, Colour colour, Colour plate) {
  const auto trace = [&] {
    if (kind == ObjectKind::source) return canvas.circle(at, 6.5);
    canvas.polyline(std::array{at + Vec2{7, 0}, at + Vec2{0, 7}, at - Vec2{7, 0}, at - Vec2{0, 7}}, true);
  };
  trace();
  canvas.fill(plate);
  trace();
  canvas.stroke(colour, 1.6);
  if (kind != ObjectKind::source) return;
  canvas.circle(at, 2.5);
  canvas.fill(colour);
}

/// An arrowhead on a segment's middle, or on the side of a box by which the wave enters.
void draw_facing(Canvas& canvas, const std::vector<Vec2>& line, Vec2 facing, Colour colour) {
  const Vec2 ahead = normalized({facing.x, -facing.y});
  Vec2 at = 0.5 * (line[0] + line[1]);
  for (std::size_t n = 2; n < line.size(); ++n) {
    const Vec2 middle = 0.5 * (line[n - 1] + line[n]);
    if (dot(middle - at, ahead) < 0) at = middle;
  }
  at = at + 8 * ahead;
  canvas.polyline(std::array{at + 4 * left_of(ahead), at + 7 * ahead, at + 4 * right_of(ahead)}, true);
  canvas.fill(colour);
}

void draw_name(Canvas& canvas, const Marker& marker, const Viewport& viewport, Canvas::Lettering lettering) {
  const Vec2 at = viewport.to_pixel(marker.dots.empty() ? marker.line.back() : marker.dots.front());
  const Box frame = viewport.frame();
  if (marker.name.empty() || !frame.grown({1, 1}).contains(at)) return;
  // The name goes on whichever side has room.
  const bool leftward = at.x > frame.high.x - 90;
  const bool below = at.y < frame.low.y + 30;
  lettering.anchor = {leftward ? 1.0 : 0.0, 0.5};
  canvas.text(marker.name, at + Vec2{leftward ? -15.0 : 15.0, below ? 16.0 : -16.0}, lettering);
}

}  // namespace

Bitmap field_layer(const Figure& figure, const Picture& picture) {
  Bitmap page = blank_page(figure, inks(figure.theme).page);
  if (picture.values.empty()) return page;

  const ColourMap& map = colour_map(figure.theme);
  const auto gain = static_cast<float>(1 / figure.limit);
  Bitmap field(picture.width, picture.height);
  for (std::ptrdiff_t row = 0; row < picture.height; ++row) {
    const auto values = picture.values.begin() + (picture.height - 1 - row) * picture.width;
    std::transform(values, values + picture.width, field.pixels.begin() + row * picture.width,
                   [&](float value) { return colour_of(map, gain * value); });
  }
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  canvas.clip(figure.viewport.frame());
  canvas.image(field, figure.viewport.to_pixels(picture.extent));
  return page;
}

Bitmap shape_layer(const Figure& figure, const Scene& scene) {
  const Inks& ink = inks(figure.theme);
  Bitmap page = blank_page(figure, 0);
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  canvas.clip(figure.viewport.frame());
  const std::vector<ShapeOutline> shapes = shape_outlines(scene, figure.viewport);
  std::size_t copies = 0;
  for (const ShapeOutline& shape : shapes) copies += shape.offsets.size();
  const bool crowded = copies > kCrowd;
  for (const ShapeOutline& shape : shapes) {
    // The edges of a crowd of small shapes would blot out the field, and take long to draw.
    const double across = length(bounds(shape.outline).size()) * figure.viewport.pixels_per_metre();
    if (crowded && across < kSpeckPixels) continue;
    const bool edged = !crowded || across > kSmallShapePixels;
    for (const Vec2 offset : shape.offsets) {
      for (const Contour& contour : shape.outline)
        canvas.polyline(on_page(figure.viewport, contour, offset), true);
      if (edged) {
        canvas.cover(tint(shape.filling, ink));
        canvas.stroke(with_alpha(ink.text, 0.7), 1.1);
      } else {
        canvas.fill(with_alpha(ink.text, 0.25));
      }
    }
  }
  return page;
}

void draw_flow(Bitmap& page, const Figure& figure) {
  if (!figure.flow) return;
  const Flow& flow = *figure.flow;
  const double longest = 0.9 * flow.pitch * figure.viewport.pixels_per_metre();
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  canvas.clip(figure.viewport.frame());
  // A rim in the page's colour sets them off from a strong field.
  for (const bool is_rim : {true, false}) {
    for (const Arrow& arrow : flow.arrows) {
      const double pixels = longest * std::sqrt(std::min(length(arrow.flow) / flow.limit, 1.0));
      if (!(pixels > kShortestArrowPixels)) continue;
      const Vec2 ahead = normalized({arrow.flow.x, -arrow.flow.y});
      const Vec2 tip = figure.viewport.to_pixel(arrow.place) + pixels / 2 * ahead;
      const double barb = std::min(0.2 * pixels, 3.0);
      const Vec2 neck = tip - 1.7 * barb * ahead;
      canvas.polyline(std::array{tip - pixels * ahead, tip}, false);
      canvas.polyline(std::array{neck + barb * left_of(ahead), tip, neck + barb * right_of(ahead)}, false);
      const Inks& ink = inks(figure.theme);
      is_rim ? canvas.stroke(with_alpha(ink.page, 0.55), 3) : canvas.stroke(ink.text, 1.1);
    }
  }
}

void draw_selection(Bitmap& page, const Figure& figure, const Scene& scene, const Selection& selection) {
  const Inks& ink = inks(figure.theme);
  const Viewport& viewport = figure.viewport;
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  canvas.clip(viewport.frame());
  Scene chosen{.domain = scene.domain, .materials = scene.materials};
  for (const ObjectRef object : selection) {
    if (object.kind == ObjectKind::shape) chosen.shapes.push_back(scene.shapes[object.index]);
  }
  for (ShapeOutline& shape : shape_outlines(chosen, viewport)) {
    shape.offsets.resize(std::min(shape.offsets.size(), kCrowd));
    for (const Vec2 offset : shape.offsets) {
      for (const Contour& contour : shape.outline) canvas.polyline(on_page(viewport, contour, offset), true);
      canvas.stroke(ink.accent, 2);
    }
  }
  if (selection.size() != 1) return;

  canvas.clip(viewport.frame().grown({32, 32}));
  Scene copy = scene;
  for (const Handle& handle : handles(copy, selection.front(), Snap(viewport, false))) {
    const Vec2 at = viewport.to_pixel(handle.place);
    if (handle.pivot) {
      canvas.polyline(std::array{viewport.to_pixel(*handle.pivot), at}, false);
      canvas.stroke(ink.accent, 1, true);
    }
    handle.pivot ? canvas.circle(at, 4.5) : canvas.rectangle(Box::around(at, {7, 7}));
    canvas.cover(ink.page);
    canvas.stroke(ink.accent, 1.6);
  }
}

void draw_markers(Bitmap& page, const Figure& figure, const Scene& scene, const Selection& selection) {
  const Inks& ink = inks(figure.theme);
  const Colour plate = with_alpha(ink.page, 0.8);
  const Box frame = figure.viewport.frame();
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  const std::vector<Marker> all = markers(scene);
  for (const Marker& marker : all) {
    const bool is_selected = std::ranges::contains(selection, marker.object);
    const Colour colour = is_selected ? ink.accent : ink.text;
    const std::vector<Vec2> line = on_page(figure.viewport, marker.line);
    canvas.clip(frame.grown({2, 2}));
    canvas.polyline(line, false);
    canvas.stroke(plate, 4);
    canvas.polyline(line, false);
    canvas.stroke(colour, 1.8, marker.object.kind == ObjectKind::monitor);
    if (marker.facing) draw_facing(canvas, line, *marker.facing, colour);

    canvas.clip(frame.grown({13, 13}));
    for (const Vec2 at : on_page(figure.viewport, marker.dots)) {
      if (!frame.grown({1, 1}).contains(at)) continue;
      if (is_selected) {
        canvas.circle(at, 12);
        canvas.fill(with_alpha(ink.accent, 0.4));
      }
      draw_dot(canvas, at, marker.object.kind, colour, plate);
    }
    if (is_selected || all.size() <= kMostNamedMarkers) {
      draw_name(canvas, marker, figure.viewport, {.colour = colour, .backing = plate});
    }
  }
}

}  // namespace yeewave
