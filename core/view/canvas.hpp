#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/scene/vec2.hpp"
#include "core/view/colours.hpp"

namespace yeewave {

/// Premultiplied 0xAARRGGBB pixels, row by row from the top.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  Bitmap() = default;
  /// Transparent, unless a colour is given.
  Bitmap(int columns, int rows, Colour colour = 0)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, colour) {}
};

/// Draws on a bitmap with antialiasing. It counts in a page's pixels, each `pixel_ratio` of the bitmap's.
class Canvas {
 public:
  struct Lettering {
    Colour colour = 0;
    /// The point of the text's box that is placed: {0, 0} is its top left, {1, 1} its bottom right.
    Vec2 anchor;
    /// Reading upwards.
    bool turned = false;
    /// A plate behind the text, for text over the field.
    Colour backing = 0;
  };

  Canvas(Bitmap& bitmap, double pixel_ratio, const std::string& font_family);
  ~Canvas();

  /// Later drawing stays inside the box, which replaces any earlier one.
  void clip(const Box& box);

  // These add to the path, which stroke() and fill() use up.
  void polyline(std::span<const Vec2> points, bool closed);
  void circle(Vec2 center, double radius);
  void rectangle(const Box& box);
  /// An upright or level line, moved to the middle of a pixel so that it is sharp.
  void rule(Vec2 from, Vec2 to);

  void stroke(Colour colour, double width, bool dashed = false);
  void fill(Colour colour);
  /// Replaces what lies inside the path, even with a transparent colour, and keeps the path.
  void cover(Colour colour);

  double width_of(const std::string& text);
  void text(const std::string& text, Vec2 at, const Lettering& lettering);
  /// Stretched smoothly over `box`; its edge pixels run on to the clip.
  void image(const Bitmap& bitmap, const Box& box);

 private:
  struct Cairo;
  std::unique_ptr<Cairo> cairo_;
  double pixel_ratio_;
};

/// An opaque bitmap as a PNG file, which replaces an earlier one only once it is whole.
void save_png(const std::filesystem::path& file, const Bitmap& bitmap);

}  // namespace yeewave
