#include "core/model/coverage.hpp"

#include <algorithm>

namespace yeewave {
namespace {

constexpr double kNothing = 1e-7;  // of a cell

Vec2 transposed(Vec2 p) { return {p.y, p.x}; }

/// Cuts a segment where it crosses the half-cell lines, and hands on the pieces.
template <class Take>
void cut_at_halves(Vec2 from, Vec2 to, Take take) {
  const Vec2 way = to - from;
  Vec2 line{way.x > 0 ? std::floor(2 * from.x) + 1 : std::ceil(2 * from.x) - 1,
            way.y > 0 ? std::floor(2 * from.y) + 1 : std::ceil(2 * from.y) - 1};
  const auto reach = [&](int a) { return way[a] == 0 ? Box::kFar : (line[a] / 2 - from[a]) / way[a]; };
  for (double done = 0; done < 1;) {
    const int axis = reach(0) < reach(1) ? 0 : 1;
    const double next = std::min(reach(axis), 1.0);
    if (next > done) take(from + done * way, from + next * way);
    line[axis] += way[axis] > 0 ? 1 : -1;
    done = next;
  }
}

/// Calls `take(start, end, layer)` for the spans just to either side of a line. Taking both makes a face
/// that lies on the line count the same whichever way it looks.
template <class Take>
void spans_beside(Sweep& sweep, double across, Take take) {
  for (const double side : {-kSnap, kSnap}) {
    const std::vector<Span>& spans = sweep.spans(across + side);
    for (std::size_t n = 0; n < spans.size(); ++n) {
      take(spans[n].start, n + 1 < spans.size() ? spans[n + 1].start : Box::kFar, spans[n].layer);
    }
  }
}

}  // namespace

Coverage::Coverage(const Artwork& artwork, const std::vector<Material>& materials, std::array<int, 2> block,
                   bool smoothing)
    : corner_{kBlock * block[0] - 1.0, kBlock * block[1] - 1.0} {
  has_metal_ = materials[artwork.ground].pec ||
               std::ranges::any_of(artwork.layers, [&](const Layer& l) { return materials[l.medium].pec; });
  if (smoothing) {
    measure(artwork, materials);
  } else {
    sample(artwork);
  }
  if (has_metal_) find_metal(artwork, materials);
}

Coverage::Plane& Coverage::plane_of(int medium) {
  const auto found = std::ranges::find(media_, medium);
  if (found != media_.end()) return planes_[found - media_.begin()];
  media_.push_back(medium);
  return planes_.emplace_back();
}

/// A piece of border within one quarter cell changes the cover of all that lies to its right. The planes
/// hold these changes until measure() sums them along the rows.
void Coverage::add_area(const Interface& border, Vec2 from, Vec2 to) {
  const Vec2 middle = from + to;  // in half cells
  if (middle.y < 0 || middle.y >= kHalves || middle.x >= kHalves) return;
  const double x = std::max(middle.x, 0.0);
  const int column = static_cast<int>(x);
  const int index = static_cast<int>(middle.y) * (kHalves + 1) + column;
  const double height = 2 * (to.y - from.y);
  for (const auto& [medium, change] : {std::pair{border.before, -height}, std::pair{border.after, height}}) {
    Plane& plane = plane_of(medium);
    plane[index] += change * (column + 1 - x);
    plane[index + 1] += change * (x - column);
  }
}

void Coverage::add_slant(Vec2 from, Vec2 to) {
  const Vec2 way = to - from;
  const double size = length(way);
  if (size < kNothing) return;
  for (int place = kNode; place <= kEdgeY; ++place) {
    const Vec2 p = 0.5 * (from + to) + Vec2{place == kEdgeX ? 0 : 0.5, place == kEdgeY ? 0 : 0.5};
    const auto is_within = [](double v) {
      return v > 0 && v < kNodes && std::abs(v - std::floor(v) - 0.5) < 0.5 - kNothing;
    };
    if (!is_within(p.x) || !is_within(p.y)) continue;
    Slant& slant = slants_[place][at(static_cast<int>(p.x) - 1, static_cast<int>(p.y) - 1)];
    slant.xx += way.y * way.y / size;
    slant.xy -= way.x * way.y / size;
    slant.yy += way.x * way.x / size;
  }
}

void Coverage::measure(const Artwork& artwork, const std::vector<Material>& materials) {
  const auto is_dielectric = [&](const Interface& b) {
    return !materials[b.before].pec && !materials[b.after].pec;
  };
  planes_.reserve(2);
  for (int row = 0; row < kHalves; ++row) plane_of(artwork.ground)[row * (kHalves + 1)] = 1;
  Sweep rows(artwork, 0);
  for (const Interface& border : rows.interfaces()) {
    cut_at_halves(border.from - corner_, border.to - corner_, [&](Vec2 from, Vec2 to) {
      add_area(border, from, to);
      if (is_dielectric(border)) add_slant(from, to);
    });
  }
  for (Plane& plane : planes_) {
    for (int n = 0; n < kHalves * (kHalves + 1); n += kHalves + 1) {
      for (int column = 1; column < kHalves; ++column) plane[n + column] += plane[n + column - 1];
    }
  }
  if (!rows.has_parallel_side({corner_, corner_ + Vec2{kNodes - 1, kNodes - 1}})) return;
  for (const Interface& border : Sweep(artwork, 1).interfaces()) {
    if (!is_dielectric(border) || std::abs(border.from.x - border.to.x) > 1e-8) continue;
    cut_at_halves(transposed(border.from) - corner_, transposed(border.to) - corner_,
                  [&](Vec2 from, Vec2 to) { add_slant(from, to); });
  }
}

/// On a face, the later shape wins.
void Coverage::sample(const Artwork& artwork) {
  Sweep rows(artwork, 0);
  sampled_.assign(std::size_t{kHalves} * kHalves, -1);
  for (int row = 0; row < kHalves; ++row) {
    spans_beside(rows, corner_.y + row / 2.0, [&](double start, double end, int layer) {
      for (int column = 0; column < kHalves; ++column) {
        const double x = corner_.x + column / 2.0;
        int& top = sampled_[row * kHalves + column];
        if (x > start - kSnap && x < end + kSnap) top = std::max(top, layer);
      }
    });
  }
  for (int& layer : sampled_) layer = rows.medium(layer);
}

void Coverage::find_metal(const Artwork& artwork, const std::vector<Material>& materials) {
  struct Cut {
    int low_node, high_node;
    double middle;  // of the metal, along the link
  };
  std::vector<Cut> cuts;
  for (int axis = 0; axis < 2; ++axis) {
    Sweep sweep(artwork, axis);
    for (int line = 0; line < kNodes; ++line) {
      const auto node = [&](int n) { return axis == 0 ? line * kNodes + n : n * kNodes + line; };
      spans_beside(sweep, corner_[1 - axis] + line, [&](double start, double end, int layer) {
        if (!materials[sweep.medium(layer)].pec) return;
        start -= corner_[axis] + kSnap;
        end -= corner_[axis] - kSnap;
        for (int n = 0; n < kNodes; ++n) {
          if (n >= start && n <= end) inside_[node(n)] = true;
          if (n + 1 < start || n > end) continue;
          touches_[axis][node(n)] = true;
          if (n + 1 < kNodes && start > n && end < n + 1)
            cuts.push_back({node(n), node(n + 1), (start + end) / 2 - n});
        }
      });
    }
  }
  for (const Cut& cut : cuts) {
    if (inside_[cut.low_node] || inside_[cut.high_node]) continue;
    if (cut.middle < 0.5 + kSnap) nearest_[cut.low_node] = true;
    if (cut.middle > 0.5 - kSnap) nearest_[cut.high_node] = true;
  }
}

void Coverage::parts(int place, int i, int j, std::vector<Part>& result) const {
  result.clear();
  const int column = 2 * i + (place == kEdgeX ? 3 : 2);
  const int row = 2 * j + (place == kEdgeY ? 3 : 2);
  if (!sampled_.empty()) {
    result.push_back({sampled_[row * kHalves + column], 1});
    return;
  }
  const int above = row * (kHalves + 1) + column;
  const int below = above - (kHalves + 1);
  for (std::size_t n = 0; n < media_.size(); ++n) {
    const Plane& p = planes_[n];
    const double fraction = (p[below - 1] + p[below] + p[above - 1] + p[above]) / 4;
    if (fraction > kNothing) result.push_back({media_[n], fraction});
  }
  // A fixed order keeps each medium's poles in the same terms whatever the block.
  if (result.size() > 1) std::ranges::sort(result, [](Part a, Part b) { return a.medium < b.medium; });
}

Slant Coverage::slant(int place, int i, int j) const {
  const Slant sum = slants_[place][at(i, j)];
  const double size = sum.xx + sum.yy;
  return size > 0 ? Slant{sum.xx / size, sum.xy / size, sum.yy / size} : Slant{0.5, 0, 0.5};
}

}  // namespace yeewave
