#include "core/model/stencil.hpp"

#include <algorithm>

namespace yeewave {
namespace {

struct Line {
  int index = 0;
  double weight = 0;
};

std::array<Line, 2> lines_at(const Axis& axis, bool is_edge, double position) {
  double at = axis.index_of(position) - (is_edge ? 0.5 : 0);
  if (std::abs(at - std::round(at)) < kSnap) at = std::round(at);
  const int below = static_cast<int>(std::floor(at));
  std::array<Line, 2> lines{{{below, below + 1 - at}, {below + 1, at - below}}};
  for (Line& line : lines) {
    const int end = line.index < axis.first() ? 0 : 1;
    const bool is_beyond = line.index < axis.first() || line.index >= axis.last();
    if (is_edge && is_beyond && (axis.ends[end] == End::zero || axis.ends[end] == End::mirror)) {
      line = {end == 0 ? axis.first() : axis.last() - 1,
              axis.ends[end] == End::zero ? line.weight : -line.weight};
    }
    line.index = axis.wrapped(line.index);
    if (!is_edge && axis.node_share(line.index) == 0) line.weight = 0;
  }
  if (lines[0].index == lines[1].index) lines = {{{lines[0].index, lines[0].weight + lines[1].weight}, {}}};
  return lines;
}

}  // namespace

Stencil stencil_at(const Grid& grid, int place, Vec2 position) {
  Stencil stencil;
  for (const Line row : lines_at(grid.axes[1], place == kEdgeY, position.y)) {
    for (const Line column : lines_at(grid.axes[0], place == kEdgeX, position.x)) {
      const double weight = row.weight * column.weight;
      if (weight != 0) stencil.push_back({{row.index, column.index, place}, weight});
    }
  }
  return stencil;
}

std::vector<double> cuts_between(Vec2 from, Vec2 to) {
  std::vector<double> cuts{0, 1};
  for (int a = 0; a < 2; ++a) {
    for (auto line = static_cast<int>(std::min(from[a], to[a])) + 1; line < std::max(from[a], to[a]); ++line)
      cuts.push_back((line - from[a]) / (to[a] - from[a]));
  }
  std::ranges::sort(cuts);
  return cuts;
}

Box domain_of(const Grid& grid) {
  const auto& [x, y] = grid.axes;
  return {{x.low, y.low}, {x.position_of(x.last()), y.position_of(y.last())}};
}

bool holds(const Grid& grid, Vec2 position) {
  return domain_of(grid).grown(kSnap * grid.cell()).contains(position);
}

Box clip(const Grid& grid, const Box& box) {
  const Box domain = domain_of(grid);
  if (overlap(box, domain.grown(kSnap * grid.cell())).empty()) return {};
  const auto inside = [&](Vec2 p) {
    return Vec2{std::clamp(p.x, domain.low.x, domain.high.x), std::clamp(p.y, domain.low.y, domain.high.y)};
  };
  return {inside(box.low), inside(box.high)};
}

Segment clip(const Grid& grid, const Segment& segment) {
  const Box domain = domain_of(grid);
  const Vec2 way = segment.to - segment.from;
  double first = 0;
  double last = 1;
  for (int a = 0; a < 2; ++a) {
    if (std::abs(way[a]) < kSnap * grid.axes[a].cell) continue;
    const double low = (domain.low[a] - segment.from[a]) / way[a];
    const double high = (domain.high[a] - segment.from[a]) / way[a];
    first = std::max(first, std::min(low, high));
    last = std::min(last, std::max(low, high));
  }
  const Segment part{segment.from + first * way, segment.from + last * way};
  return first < last && holds(grid, part.from) && holds(grid, part.to) ? part : Segment{};
}

}  // namespace yeewave
