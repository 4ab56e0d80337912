#pragma once

#include "core/view/viewport.hpp"

namespace yeewave {

/// Rounds what the pointer sets: to the digits that a pixel can show, or if `coarse` to a grid of 1, 2 or 5
/// times a power of ten that is several pixels wide.
class Snap {
 public:
  Snap(const Viewport& viewport, bool coarse);

  /// In metres.
  double pixel() const { return pixel_; }
  Vec2 point(Vec2 place) const;
  /// The same, kept inside the domain.
  Vec2 inside(Vec2 place) const;
  /// Never less than one step.
  double extent(double size) const;
  /// The direction of a vector, in steps of 15° or of 1°.
  double angle(Vec2 along) const;

 private:
  Box domain_;
  double pixel_;
  double step_;
  double degrees_;
};

}  // namespace yeewave
