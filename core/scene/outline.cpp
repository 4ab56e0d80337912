#include "core/scene/outline.hpp"

#include "core/scene/constants.hpp"
#include "core/scene/image_outline.hpp"

namespace yeewave {
namespace {

/// The chords that follow an arc to within the tolerance.
int chords(double radius, double turn, double tolerance) {
  const double count = std::abs(turn) * std::sqrt(radius / (8 * tolerance));
  return static_cast<int>(std::ceil(std::clamp(count, 1.0, 65536.0)));
}

Vec2 unit_at(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// A polygon with the ellipse's mirror symmetries. `swell` is -1 to lie within it, +1 to hold it, and 0 to
/// have its area.
Contour ellipse(Vec2 center, Vec2 radii, double angle, double tolerance, int swell) {
  const int count = 4 * std::max(4, chords(std::max(radii.x, radii.y), kPi / 2, tolerance));
  const double turn = kTwoPi / count;
  const double scale = swell == 0 ? std::sqrt(turn / std::sin(turn)) : swell > 0 ? 1 / std::cos(turn / 2) : 1;
  const Vec2 by = direction(angle);
  Contour contour;
  contour.reserve(count);
  for (int n = 0; n < count; ++n) {
    const Vec2 unit = scale * unit_at((n + 0.5) * turn);
    contour.push_back(center + rotated({radii.x * unit.x, radii.y * unit.y}, by));
  }
  return contour;
}

Contour rectangle(const Shape& shape) {
  Contour contour;
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
    const Vec2 offset{corner.x * shape.size.x / 2, corner.y * shape.size.y / 2};
    contour.push_back(shape.center + rotated(offset, direction(shape.angle)));
  }
  return contour;
}

void add_arc(Contour& contour, Vec2 center, Vec2 start, double turn, double tolerance) {
  const int count = chords(length(start), turn, tolerance);
  for (int n = 0; n <= count; ++n) contour.push_back(center + rotated(start, unit_at(turn * n / count)));
}

/// The right-hand side of a path from its first point to its last. Sharp corners are mitred, unless the
/// point would be longer than the path is wide.
void add_side(Contour& contour, const std::vector<Vec2>& points, const Shape& shape, double tolerance) {
  const double half = shape.width / 2;
  const std::size_t last = points.size() - 1;
  contour.push_back(points[0] + half * right_of(normalized(points[1] - points[0])));
  for (std::size_t n = 1; n < last; ++n) {
    const Vec2 corner = points[n];
    const Vec2 in = normalized(corner - points[n - 1]);
    const Vec2 out = normalized(points[n + 1] - corner);
    const double turn = std::atan2(cross(in, out), dot(in, out));
    const double lean = std::tan(std::abs(turn) / 2);
    if (lean < 1e-9) continue;
    // A leg between two corners gives each of them half its length.
    const double room = std::min(length(corner - points[n - 1]) / (n == 1 ? 1 : 2),
                                 length(points[n + 1] - corner) / (n + 1 == last ? 1 : 2));
    const double radius = std::min(shape.bend_radius, room / lean);
    const double side = turn > 0 ? 1 : -1;  // +1 on the outside of the bend
    if (side > 0 ? radius > 0 || lean > 2 : radius > half) {
      const Vec2 center = corner - radius * lean * in + side * radius * left_of(in);
      add_arc(contour, center, (side * radius + half) * right_of(in), turn, tolerance);
    } else if (side > 0 || half * lean <= room) {
      contour.push_back(corner + half * right_of(in) + side * half * lean * in);
    } else {
      // The legs are too short for their sides to meet. Going by the corner keeps the winding positive.
      contour.insert(contour.end(), {corner + half * right_of(in), corner, corner + half * right_of(out)});
    }
  }
  contour.push_back(points[last] + half * right_of(normalized(points[last] - points[last - 1])));
}

Outline path(const Shape& shape, double tolerance) {
  std::vector<Vec2> points = shape.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) return {};
  if (points.size() > 3 && points.front() == points.back()) {
    // A closed path starts and ends in mid-leg, so that its first corner is like the others.
    points.front() = 0.5 * (points[0] + points[1]);
    points.push_back(points.front());
  }
  Contour contour;
  add_side(contour, points, shape, tolerance);
  std::ranges::reverse(points);
  add_side(contour, points, shape, tolerance);
  return {contour};
}

}  // namespace

Outline outline(const Shape& shape, double tolerance, Fit fit) {
  const int swell = fit == Fit::enclose ? 1 : 0;
  const auto circle = [&](double radius, int side = 1) {
    return ellipse(shape.center, {radius, radius}, 0, tolerance, side * swell);
  };
  switch (shape.type) {
    case ShapeType::circle: return {circle(shape.radius)};
    case ShapeType::ring: {
      if (shape.inner_radius <= 0) return {circle(shape.outer_radius)};
      const Contour hole = circle(shape.inner_radius, -1);
      return {circle(shape.outer_radius), Contour(hole.rbegin(), hole.rend())};
    }
    case ShapeType::rectangle: return {rectangle(shape)};
    case ShapeType::ellipse: return {ellipse(shape.center, 0.5 * shape.size, shape.angle, tolerance, swell)};
    case ShapeType::polygon: return {shape.points};
    case ShapeType::path: return path(shape, tolerance);
    case ShapeType::image: return image_outline(shape);
  }
  return {};
}

Box bounds(const Outline& outline) {
  Box box;
  for (const Contour& contour : outline) {
    for (const Vec2 point : contour) box.include(point);
  }
  return box;
}

bool contains(const Outline& outline, Vec2 point) {
  int winding = 0;
  for (const Contour& contour : outline) {
    for (std::size_t n = 0; n < contour.size(); ++n) {
      const Vec2 a = contour[n];
      const Vec2 b = contour[(n + 1) % contour.size()];
      if ((a.y <= point.y) == (b.y <= point.y)) continue;
      if (a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) < point.x) winding += b.y > a.y ? 1 : -1;
    }
  }
  return winding != 0;
}

}  // namespace yeewave
