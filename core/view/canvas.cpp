#include "core/view/canvas.hpp"

#include <cairo.h>

#include <array>
#include <stdexcept>

#include "core/io/replace_file.hpp"
#include "core/scene/constants.hpp"

namespace yeewave {
namespace {

constexpr double kFontPixels = 12;

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Cairo has no read-only surface; only one that is drawn on is written to.
Surface surface_over(const Bitmap& bitmap, cairo_format_t format = CAIRO_FORMAT_ARGB32) {
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<Colour*>(bitmap.pixels.data()));
  return {cairo_image_surface_create_for_data(bytes, format, bitmap.width, bitmap.height, 4 * bitmap.width),
          cairo_surface_destroy};
}

void set_colour(cairo_t* context, Colour colour) {
  const auto channel = [colour](int shift) { return (colour >> shift & 0xff) / 255.0; };
  cairo_set_source_rgba(context, channel(16), channel(8), channel(0), channel(24));
}

}  // namespace

struct Canvas::Cairo {
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context;

  operator cairo_t*() const { return context.get(); }
};

Canvas::Canvas(Bitmap& bitmap, double pixel_ratio, const std::string& font_family)
    : cairo_(new Cairo{{cairo_create(surface_over(bitmap).get()), cairo_destroy}}),
      pixel_ratio_(pixel_ratio) {
  cairo_scale(*cairo_, pixel_ratio, pixel_ratio);
  cairo_select_font_face(*cairo_, font_family.c_str(), CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(*cairo_, kFontPixels);
  cairo_set_line_join(*cairo_, CAIRO_LINE_JOIN_ROUND);
  // Text drawn for one screen's subpixels has coloured fringes on a transparent layer or in a file.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_set_font_options(*cairo_, options);
  cairo_font_options_destroy(options);
}

Canvas::~Canvas() = default;

void Canvas::clip(const Box& box) {
  const auto whole = [this](Vec2 point) {
    return 1 / pixel_ratio_ * Vec2{std::round(point.x * pixel_ratio_), std::round(point.y * pixel_ratio_)};
  };
  cairo_reset_clip(*cairo_);
  rectangle({whole(box.low), whole(box.high)});
  cairo_clip(*cairo_);
}

void Canvas::polyline(std::span<const Vec2> points, bool closed) {
  // Cairo holds coordinates in 24.8 fixed point, and wraps round beyond that.
  const auto held = [](double pixel) { return std::clamp(pixel, -1e6, 1e6); };
  cairo_new_sub_path(*cairo_);
  for (const Vec2 point : points) cairo_line_to(*cairo_, held(point.x), held(point.y));
  if (closed) cairo_close_path(*cairo_);
}

void Canvas::circle(Vec2 center, double radius) {
  cairo_new_sub_path(*cairo_);
  cairo_arc(*cairo_, center.x, center.y, radius, 0, kTwoPi);
}

void Canvas::rectangle(const Box& box) {
  cairo_rectangle(*cairo_, box.low.x, box.low.y, box.size().x, box.size().y);
}

void Canvas::rule(Vec2 from, Vec2 to) {
  const int across = from.x == to.x ? 0 : 1;
  from[across] = to[across] = std::floor(from[across]) + 0.5;
  polyline(std::array{from, to}, false);
}

void Canvas::stroke(Colour colour, double width, bool dashed) {
  constexpr std::array kDashes{5.0, 4.0};
  set_colour(*cairo_, colour);
  cairo_set_line_width(*cairo_, width);
  cairo_set_dash(*cairo_, kDashes.data(), dashed ? kDashes.size() : 0, 0);
  cairo_stroke(*cairo_);
}

void Canvas::fill(Colour colour) {
  set_colour(*cairo_, colour);
  cairo_fill(*cairo_);
}

void Canvas::cover(Colour colour) {
  set_colour(*cairo_, colour);
  cairo_set_operator(*cairo_, CAIRO_OPERATOR_SOURCE);
  cairo_fill_preserve(*cairo_);
  cairo_set_operator(*cairo_, CAIRO_OPERATOR_OVER);
}

double Canvas::width_of(const std::string& text) {
  cairo_text_extents_t extents;
  cairo_text_extents(*cairo_, text.c_str(), &extents);
  return extents.x_advance;
}

void Canvas::text(const std::string& text, Vec2 at, const Lettering& lettering) {
  // The box is as tall as a digit, so that numbers centre on their ticks.
  const Vec2 size{width_of(text), 0.75 * kFontPixels};
  const Vec2 corner{std::round(-lettering.anchor.x * size.x), std::round(-lettering.anchor.y * size.y)};
  cairo_save(*cairo_);
  cairo_translate(*cairo_, std::round(at.x), std::round(at.y));
  if (lettering.turned) cairo_rotate(*cairo_, -kPi / 2);
  if (lettering.backing != 0) {
    rectangle(Box{corner, corner + size}.grown({4, 4}));
    fill(lettering.backing);
  }
  set_colour(*cairo_, lettering.colour);
  cairo_move_to(*cairo_, corner.x, corner.y + size.y);
  cairo_show_text(*cairo_, text.c_str());
  cairo_new_path(*cairo_);
  cairo_restore(*cairo_);
}

void Canvas::image(const Bitmap& bitmap, const Box& box) {
  cairo_save(*cairo_);
  cairo_translate(*cairo_, box.low.x, box.low.y);
  cairo_scale(*cairo_, box.size().x / bitmap.width, box.size().y / bitmap.height);
  cairo_set_source_surface(*cairo_, surface_over(bitmap).get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(*cairo_), CAIRO_EXTEND_PAD);
  cairo_paint(*cairo_);
  cairo_restore(*cairo_);
}

void save_png(const std::filesystem::path& file, const Bitmap& bitmap) {
  replace_file(file, [&](const std::filesystem::path& temporary) {
    const Surface surface = surface_over(bitmap, CAIRO_FORMAT_RGB24);
    const cairo_status_t status = cairo_surface_write_to_png(surface.get(), temporary.string().c_str());
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
  });
}

}  // namespace yeewave
