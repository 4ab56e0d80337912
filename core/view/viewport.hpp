#pragma once

#include "core/scene/vec2.hpp"

namespace yeewave {

/// Which part of the domain lies where on a page. Places are in metres with y up; pixels count from the
/// page's top left corner with y down.
class Viewport {
 public:
  /// The room round the field for the rulers, the title and the colour bar.
  static constexpr Vec2 kTopLeftMargin{72, 34};
  static constexpr Vec2 kBottomRightMargin{92, 52};

  /// The whole domain, as large as the page allows.
  Viewport(const Box& domain, Vec2 page);

  bool operator==(const Viewport&) const = default;
  const Box& domain() const { return domain_; }
  Vec2 page() const { return page_; }
  double pixels_per_metre() const;
  Vec2 to_pixel(Vec2 place) const;
  Box to_pixels(const Box& places) const;
  Vec2 to_place(Vec2 pixel) const;
  /// The part of the domain that shows.
  Box visible() const;
  /// The pixels that it covers.
  Box frame() const { return to_pixels(visible()); }

  void resize(Vec2 page);
  /// Magnifies about a pixel, which keeps its place as far as the domain's edges allow.
  void zoom(double factor, Vec2 pixel);
  void pan(Vec2 pixels);

 private:
  Box room() const;
  void keep_domain_in_view();

  Box domain_;
  Vec2 page_;
  Vec2 center_;
  double magnification_ = 1;
};

}  // namespace yeewave
