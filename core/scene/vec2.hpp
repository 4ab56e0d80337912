#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace yeewave {

struct Vec2 {
  double x = 0;
  double y = 0;

  bool operator==(const Vec2&) const = default;
  double& operator[](int axis) { return axis == 0 ? x : y; }
  double operator[](int axis) const { return axis == 0 ? x : y; }
};

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(double s, Vec2 a) { return {s * a.x, s * a.y}; }
inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 normalized(Vec2 a) { return 1 / length(a) * a; }
inline Vec2 left_of(Vec2 a) { return {-a.y, a.x}; }
inline Vec2 right_of(Vec2 a) { return {a.y, -a.x}; }
inline double radians(double degrees) { return degrees * std::numbers::pi / 180; }

/// The unit vector at an angle from +x; exact along the axes.
inline Vec2 direction(double degrees) {
  const double turn = std::remainder(degrees, 360);
  return {std::abs(turn) == 90 ? 0 : std::cos(radians(turn)),
          std::abs(turn) == 180 ? 0 : std::sin(radians(turn))};
}

/// `a` turned by the angle that the unit vector `by` makes with +x.
inline Vec2 rotated(Vec2 a, Vec2 by) { return a.x * by + a.y * left_of(by); }

/// An upright rectangle. The default one is empty.
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  Vec2 low{kFar, kFar};
  Vec2 high{-kFar, -kFar};

  bool operator==(const Box&) const = default;
  static Box around(Vec2 center, Vec2 size) { return {center - 0.5 * size, center + 0.5 * size}; }
  Vec2 size() const { return high - low; }
  Vec2 center() const { return 0.5 * (low + high); }
  bool empty() const { return low.x > high.x || low.y > high.y; }
  bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
  Box grown(Vec2 margin) const { return {low - margin, high + margin}; }
  void include(Vec2 p) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
};

inline Box overlap(const Box& a, const Box& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

}  // namespace yeewave
