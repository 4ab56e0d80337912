#include "core/model/artwork.hpp"

#include <fmt/format.h>

#include <exception>

#include "core/scene/errors.hpp"

namespace yeewave {
namespace {

constexpr double kCurveTolerance = 0.004;  // of a cell
constexpr double kMargin = 0.25;           // keeps a window's sides off every node and cell face
constexpr double kMostVertices = 1e8;

/// Sutherland-Hodgman against one side. It keeps the winding number of every point that is left.
Contour clipped(const Contour& contour, int axis, double limit, double inward) {
  Contour result;
  result.reserve(contour.size() + 4);
  for (std::size_t n = 0; n < contour.size(); ++n) {
    const Vec2 a = contour[n == 0 ? contour.size() - 1 : n - 1];
    const Vec2 b = contour[n];
    const bool keeps_b = (b[axis] - limit) * inward >= 0;
    if (((a[axis] - limit) * inward >= 0) != keeps_b) {
      Vec2 cut = a + (limit - a[axis]) / (b[axis] - a[axis]) * (b - a);
      cut[axis] = limit;
      result.push_back(cut);
    }
    if (keeps_b) result.push_back(b);
  }
  return result;
}

Outline clipped(const Outline& outline, const Box& window) {
  Outline result;
  for (const Contour& whole : outline) {
    Box box;
    for (const Vec2 point : whole) box.include(point);
    if (overlap(box, window).empty()) continue;
    Contour contour = whole;
    for (int axis = 0; axis < 2; ++axis) {
      if (box.low[axis] < window.low[axis]) contour = clipped(contour, axis, window.low[axis], 1);
      if (box.high[axis] > window.high[axis]) contour = clipped(contour, axis, window.high[axis], -1);
    }
    if (contour.size() > 2) result.push_back(std::move(contour));
  }
  return result;
}

/// Pulls the parts of a contour that lie on the line `limit` out to the line `far`.
void extrude(Contour& contour, int axis, double limit, double far) {
  Contour result;
  const std::size_t count = contour.size();
  for (std::size_t n = 0; n < count; ++n) {
    Vec2 moved = contour[n];
    const bool on_line = moved[axis] == limit;
    if (on_line) moved[axis] = far;
    if (on_line && contour[(n + count - 1) % count][axis] != limit) result.push_back(contour[n]);
    result.push_back(moved);
    if (on_line && contour[(n + 1) % count][axis] != limit) result.push_back(contour[n]);
  }
  contour = std::move(result);
}

Outline shifted(Outline outline, Vec2 by) {
  for (Contour& contour : outline) {
    for (Vec2& point : contour) point = point + by;
  }
  return outline;
}

Layer layer_of(int medium, Outline outline) {
  const Box box = bounds(outline);
  return {medium, std::make_shared<const Outline>(std::move(outline)), box};
}

class Easel {
 public:
  explicit Easel(const Grid& grid) : grid_(grid) {
    for (int a = 0; a < 2; ++a) {
      const double inset = grid.axes[a].periodic() ? 0 : kSnap;
      domain_.low[a] = grid.axes[a].first() + inset;
      domain_.high[a] = grid.axes[a].last() - inset;
    }
  }

  /// Adds a copy of an outline, moved by `offset`, and its wrapped parts.
  void add(int medium, const Outline& outline, const Box& box, Vec2 offset) {
    std::array<std::vector<double>, 2> shifts;
    for (int a = 0; a < 2; ++a) {
      const double period = grid_.axes[a].cells;
      const double low = box.low[a] + offset[a];
      const double high = box.high[a] + offset[a];
      if (grid_.axes[a].periodic() && high - low < period - kSnap) {
        const double shift = offset[a] - period * std::floor(low / period);
        shifts[a] = {shift, shift - period};
      } else if (grid_.axes[a].periodic() && high - low < period + kSnap) {
        // Exactly one period wide: wherever it starts, it has no gap.
        const double shift = offset[a] - period * std::floor(low / period + kSnap);
        shifts[a] = {shift, shift - period};
      } else {
        shifts[a] = {offset[a]};
      }
    }
    for (const double y : shifts[1]) {
      for (const double x : shifts[0]) {
        const Vec2 by{x, y};
        if (overlap({box.low + by, box.high + by}, domain_).empty()) continue;
        add_within_domain(medium, clipped(shifted(outline, by), domain_));
      }
    }
  }

  Artwork take() { return std::move(artwork_); }

 private:
  void add_within_domain(int medium, Outline outline) {
    if (outline.empty()) return;
    const Box box = bounds(outline);
    std::array<std::vector<double>, 2> images{{{0}, {0}}};
    for (int a = 0; a < 2; ++a) {
      const Axis& axis = grid_.axes[a];
      if (axis.periodic()) {
        if (box.low[a] < 2) images[a].push_back(axis.cells);
        if (box.high[a] > axis.cells - 2) images[a].push_back(-axis.cells);
        continue;
      }
      for (Contour& contour : outline) {
        if (box.low[a] == domain_.low[a]) extrude(contour, a, domain_.low[a], -kBlock);
        if (box.high[a] == domain_.high[a]) extrude(contour, a, domain_.high[a], axis.extent() + kBlock);
      }
    }
    for (const double y : images[1]) {
      for (const double x : images[0]) artwork_.layers.push_back(layer_of(medium, shifted(outline, {x, y})));
    }
  }

  const Grid& grid_;
  Box domain_;
  Artwork artwork_;
};

bool lies_on_rim(const Outline& outline, const Box& window) {
  for (const Contour& contour : outline) {
    for (std::size_t n = 0; n < contour.size(); ++n) {
      const Vec2 a = contour[n];
      const Vec2 b = contour[(n + 1) % contour.size()];
      const auto along_side = [&](int i) {
        return a[i] == b[i] && (a[i] == window.low[i] || a[i] == window.high[i]);
      };
      if (!along_side(0) && !along_side(1)) return false;
    }
  }
  return true;
}

Artwork cropped(const Artwork& artwork, const BlockRange& range) {
  const Box window{{kBlock * range.from[0] - 1 - kMargin, kBlock * range.from[1] - 1 - kMargin},
                   {kBlock * range.to[0] + kMargin, kBlock * range.to[1] + kMargin}};
  Artwork result{artwork.ground};
  for (const Layer& layer : artwork.layers) {
    const Box common = overlap(layer.bounds, window);
    if (common.empty()) continue;
    if (common == layer.bounds && common != window) {
      result.layers.push_back(layer);
      continue;
    }
    Outline part = clipped(*layer.outline, window);
    if (!lies_on_rim(part, window)) {
      result.layers.push_back(layer_of(layer.medium, std::move(part)));
    } else if (contains(part, window.center())) {
      result = {layer.medium};
    }
  }
  return result;
}

using Visit = std::function<void(const BlockRange&, const Artwork&)>;

void divide(const Artwork& whole, const BlockRange& range, const Visit& visit, std::exception_ptr& failure) {
  try {
    const Artwork artwork = cropped(whole, range);
    const std::array size{range.to[0] - range.from[0], range.to[1] - range.from[1]};
    if (artwork.layers.empty() || size == std::array{1, 1}) return visit(range, artwork);
    const int axis = size[0] > size[1] ? 0 : 1;
    BlockRange low = range;
    BlockRange high = range;
    low.to[axis] = high.from[axis] = range.from[axis] + size[axis] / 2;
#pragma omp task default(shared) if (size[axis] > 4)
    divide(artwork, low, visit, failure);
    divide(artwork, high, visit, failure);
#pragma omp taskwait
  } catch (...) {  // nothing may leave a task
#pragma omp critical
    failure = std::current_exception();
  }
}

}  // namespace

Artwork draw(const Scene& scene, const Media& media, const Grid& grid) {
  Easel easel(grid);
  const Vec2 cell = grid.cell();
  double vertices = 0;
  for (std::size_t n = 0; n < scene.shapes.size(); ++n) {
    const Shape& shape = scene.shapes[n];
    // A node that lies exactly on a metal's rim belongs to it.
    const Fit fit = media.materials[media.of_shape[n]].pec ? Fit::enclose : Fit::area;
    Outline drawn = outline(shape, kCurveTolerance * std::min(cell.x, cell.y), fit);
    for (Contour& contour : drawn) {
      for (Vec2& point : contour) point = grid.index_of(point);
      vertices += static_cast<double>(contour.size()) * static_cast<double>(shape.repeat.copies());
    }
    if (vertices > kMostVertices) {
      refuse(shape, "repeat",
             fmt::format("takes the scene's outlines past {:g} points; use fewer copies", kMostVertices));
    }
    const Box box = bounds(drawn);
    for (std::int64_t copy = 0; !box.empty() && copy < shape.repeat.copies(); ++copy) {
      const Vec2 offset = shape.repeat.offset(copy);
      easel.add(media.of_shape[n], drawn, box, {offset.x / cell.x, offset.y / cell.y});
    }
  }
  return easel.take();
}

void for_each_region(const Artwork& artwork, const Grid& grid, const Visit& visit) {
  const BlockRange all{{0, 0}, {grid.axes[0].extent() / kBlock, grid.axes[1].extent() / kBlock}};
  std::exception_ptr failure;
#pragma omp parallel default(shared) if (all.to[0] * all.to[1] > 1024)
#pragma omp single
  divide(artwork, all, visit, failure);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace yeewave
