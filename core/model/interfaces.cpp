#include "core/model/interfaces.hpp"

#include <algorithm>

namespace yeewave {
namespace {

/// Sides closer than this, in cells, are one: shapes that abut leave no sliver between them.
constexpr double kCoincident = 1e-8;

}  // namespace

Sweep::Sweep(const Artwork& artwork, int axis) : artwork_(artwork), windings_(artwork.layers.size()) {
  for (int layer = 0; layer < std::ssize(artwork.layers); ++layer) {
    for (const Contour& contour : *artwork.layers[layer].outline) {
      for (std::size_t n = 0; n < contour.size(); ++n) {
        const Vec2 p = contour[n == 0 ? contour.size() - 1 : n - 1];
        Vec2 a{p[axis], p[1 - axis]};
        Vec2 b{contour[n][axis], contour[n][1 - axis]};
        if (std::abs(a.y - b.y) < kCoincident) parallel_.push_back(a.y);
        if (a.y == b.y) continue;
        const int winding = a.y < b.y ? 1 : -1;
        if (winding < 0) std::swap(a, b);
        sides_.push_back({a, b.y, (b.x - a.x) / (b.y - a.y), layer, winding});
      }
    }
  }
  std::ranges::sort(sides_, [](const Side& a, const Side& b) { return a.from.y < b.from.y; });
}

bool Sweep::has_parallel_side(const Box& window) const {
  return std::ranges::any_of(parallel_, [&](double y) { return y > window.low.y && y < window.high.y; });
}

template <class Tell>
void Sweep::paint(double across, Tell tell) {
  std::ranges::sort(crossed_, [&](const Side* a, const Side* b) { return a->at(across) < b->at(across); });
  int top = -1;
  int shown = -1;
  for (std::size_t n = 0; n < crossed_.size(); ++n) {
    const Side& side = *crossed_[n];
    windings_[side.layer] += side.winding;
    top = std::max(top, side.layer);
    while (top >= 0 && windings_[top] == 0) --top;
    if (n + 1 < crossed_.size() && crossed_[n + 1]->at(across) - side.at(across) < kCoincident) continue;
    if (top != shown) tell(side, shown, top);
    shown = top;
  }
}

/// The top of a slab from `low` up in which no two sides cross.
double Sweep::first_crossing(double low, double high) {
  for (;;) {
    const double middle = (low + high) / 2;
    std::ranges::sort(crossed_, [&](const Side* a, const Side* b) { return a->at(middle) < b->at(middle); });
    double first = high;
    for (std::size_t n = 1; n < crossed_.size(); ++n) {
      const double below = crossed_[n]->at(low) - crossed_[n - 1]->at(low);
      const double above = crossed_[n]->at(high) - crossed_[n - 1]->at(high);
      if (below * above >= 0 || std::min(std::abs(below), std::abs(above)) < kCoincident) continue;
      const double crossing = std::lerp(low, high, below / (below - above));
      if (crossing > low + kCoincident) first = std::min(first, crossing);
    }
    if (first > high - kCoincident) return high;
    high = first;
  }
}

std::vector<Interface> Sweep::interfaces() {
  std::vector<Interface> result;
  crossed_.clear();
  auto next = sides_.begin();
  for (double low = -Box::kFar;;) {
    std::erase_if(crossed_, [&](const Side* side) { return side->end <= low; });
    if (crossed_.empty() && next == sides_.end()) return result;
    if (crossed_.empty()) low = next->from.y;
    for (; next != sides_.end() && next->from.y <= low; ++next) crossed_.push_back(&*next);
    double high = next == sides_.end() ? Box::kFar : next->from.y;
    for (const Side* side : crossed_) high = std::min(high, side->end);
    if (high - low > kCoincident) {
      high = first_crossing(low, high);
      paint((low + high) / 2, [&](const Side& side, int before, int after) {
        if (medium(before) == medium(after)) return;
        result.push_back({{side.at(low), low}, {side.at(high), high}, medium(before), medium(after)});
      });
    }
    low = high;
  }
}

const std::vector<Span>& Sweep::spans(double across) {
  crossed_.clear();
  for (const Side& side : sides_) {
    if (side.from.y <= across && across < side.end) crossed_.push_back(&side);
  }
  spans_.assign(1, {-Box::kFar, -1});
  paint(across,
        [&](const Side& side, int /*before*/, int after) { spans_.push_back({side.at(across), after}); });
  return spans_;
}

}  // namespace yeewave
