#include "core/model/links.hpp"

#include <map>

namespace yeewave {
namespace {

using Weights = std::map<std::array<int, 3>, double>;

/// Beyond a wall stands the mirror image, whose power flows the other way.
void add(Weights& weights, const Grid& grid, int axis, std::array<int, 2> node, double weight) {
  const Axis& a = grid.axes[axis];
  const int end = node[axis] < a.first() ? 0 : 1;
  if (a.edge_share(node[axis]) == 0 && (a.ends[end] == End::zero || a.ends[end] == End::mirror)) {
    node[axis] = end == 0 ? a.first() : a.last() - 1;
    weight = -weight;
  }
  weights[{axis, node[0], node[1]}] += weight;
}

}  // namespace

Links links_across(const Grid& grid, const std::vector<Segment>& segments) {
  Weights weights;
  for (const Segment& segment : segments) {
    const Vec2 from = grid.index_of(segment.from);
    const Vec2 to = grid.index_of(segment.to);
    const std::vector<double> cuts = cuts_between(from + Vec2{0.5, 0.5}, to + Vec2{0.5, 0.5});
    for (std::size_t n = 1; n < cuts.size(); ++n) {
      const Vec2 middle = from + (cuts[n - 1] + cuts[n]) / 2 * (to - from);
      const Vec2 normal = (cuts[n] - cuts[n - 1]) * right_of(to - from);
      const std::array node{static_cast<int>(std::lround(middle.x)), static_cast<int>(std::lround(middle.y))};
      for (int axis = 0; axis < 2; ++axis) {
        const double past = middle[axis] - node[axis];
        add(weights, grid, axis, node, normal[axis] * (0.5 + past));
        add(weights, grid, axis, {node[0] - 1 + axis, node[1] - axis}, normal[axis] * (0.5 - past));
      }
    }
  }
  Links links;
  for (const auto& [key, weight] : weights) {
    if (std::abs(weight) > kSnap) links.push_back({key[0], key[1], key[2], weight});
  }
  return links;
}

Links links_round(const Grid& grid, const Box& box) {
  const Vec2 right{box.high.x, box.low.y};
  const Vec2 left{box.low.x, box.high.y};
  return links_across(grid, {{box.low, right}, {right, box.high}, {box.high, left}, {left, box.low}});
}

Link link_of(const Grid& grid, const Face& face) {
  const Vec2 low = grid.index_of(face.low);
  return {face.axis(), static_cast<int>(std::lround(low.x)), static_cast<int>(std::lround(low.y)), face.sign};
}

}  // namespace yeewave
