#pragma once

#include "core/model/one_way.hpp"

namespace yeewave {

/// A Gaussian beam of amplitude 1, as a sum of the grid's own plane waves.
class Beam {
 public:
  /// Throws InputError if its line is outside the domain, or not in one material.
  Beam(const Source& source, const Ground& ground);

  const std::vector<Face>& faces() const { return faces_; }
  Incident wave(double frequency) const;
  double lag(Vec2 point) const;

 private:
  /// Where the field on the source's line has fallen to 1/e.
  double width(double frequency) const;
  /// The wave vectors and weights of the plane waves that travel.
  struct Ray {
    Vec2 heading;
    Complex k;
    double weight = 0;
  };
  std::vector<Ray> rays(double frequency) const;

  const Grid& grid_;
  Medium medium_;
  Vec2 position_;
  Vec2 ahead_;
  double waist_;
  double focus_;
  double reach_ = 0;
  double slowness_ = 0;
  double scale_ = 1;
  double latency_ = 0;
  std::vector<Face> faces_;
};

}  // namespace yeewave
