// What can be seen of a block's artwork: the borders between media, and the media along a line.
#pragma once

#include <vector>

#include "core/model/artwork.hpp"

namespace yeewave {

/// A straight piece of border. `from` has the lower coordinate across the sweep's lines, and `before` lies
/// on the low side along them.
struct Interface {
  Vec2 from;
  Vec2 to;
  int before = 0;
  int after = 0;
};

/// From `start` to the next span's start, this layer is on top; -1 is the ground.
struct Span {
  double start = 0;
  int layer = -1;
};

/// Looks along lines parallel to an axis. Its coordinates are (along the lines, across them).
class Sweep {
 public:
  Sweep(const Artwork& artwork, int axis);

  /// All borders, except those parallel to the lines.
  std::vector<Interface> interfaces();
  const std::vector<Span>& spans(double across);
  int medium(int layer) const { return layer < 0 ? artwork_.ground : artwork_.layers[layer].medium; }
  /// Whether some side is parallel to the lines, within `window`.
  bool has_parallel_side(const Box& window) const;

 private:
  struct Side {
    Vec2 from;
    double end = 0;
    double slope = 0;
    int layer = 0;
    int winding = 0;

    double at(double across) const { return from.x + slope * (across - from.y); }
  };

  /// Walks along the sides in `crossed_`, telling of each change of the top layer.
  template <class Tell>
  void paint(double across, Tell tell);
  double first_crossing(double low, double high);

  const Artwork& artwork_;
  std::vector<Side> sides_;
  std::vector<double> parallel_;
  std::vector<const Side*> crossed_;
  std::vector<int> windings_;
  std::vector<Span> spans_;
};

}  // namespace yeewave
