// What lies in the cell around each place of one block.
#pragma once

#include <array>
#include <vector>

#include "core/model/interfaces.hpp"

namespace yeewave {

struct Part {
  int medium = 0;
  double fraction = 0;
};

/// The mean of n nᵀ over the borders in a cell, n being their normal.
struct Slant {
  double xx = 0;
  double xy = 0;
  double yy = 0;
};

/// Indices (i, j) count from the block's first node. Edges may be asked for from -1 along their own axis.
class Coverage {
 public:
  Coverage(const Artwork& artwork, const std::vector<Material>& materials, std::array<int, 2> block,
           bool smoothing);

  /// The media in a place's cell, `pec` among them, with their exact shares. Without smoothing, the one
  /// medium at the place.
  void parts(int place, int i, int j, std::vector<Part>& result) const;
  Slant slant(int place, int i, int j) const;

  bool in_metal(int i, int j) const { return has_metal_ && inside_[at(i, j)]; }
  /// Whether the link from a node to the next along `axis` touches `pec`.
  bool link_touches_metal(int axis, int i, int j) const { return has_metal_ && touches_[axis][at(i, j)]; }
  /// Whether a node is in `pec`, or is the nearer end of a link that it cuts between two nodes outside it.
  bool stands_for_metal(int i, int j) const {
    return has_metal_ && (inside_[at(i, j)] || nearest_[at(i, j)]);
  }

 private:
  static constexpr int kNodes = kBlock + 2;       // from -1 to kBlock
  static constexpr int kHalves = 2 * kBlock + 2;  // half cells between them
  using Plane = std::array<double, std::size_t{kHalves} * (kHalves + 1)>;
  using Flags = std::array<bool, std::size_t{kNodes} * kNodes>;

  static int at(int i, int j) { return (j + 1) * kNodes + i + 1; }
  Plane& plane_of(int medium);
  void add_area(const Interface& border, Vec2 from, Vec2 to);
  void add_slant(Vec2 from, Vec2 to);
  void measure(const Artwork& artwork, const std::vector<Material>& materials);
  void sample(const Artwork& artwork);
  void find_metal(const Artwork& artwork, const std::vector<Material>& materials);

  Vec2 corner_;  // node (-1, -1)
  bool has_metal_ = false;
  std::vector<int> media_;
  std::vector<Plane> planes_;
  std::array<std::array<Slant, std::size_t{kNodes} * kNodes>, 3> slants_{};
  std::vector<int> sampled_;
  Flags inside_{};
  Flags nearest_{};
  std::array<Flags, 2> touches_{};
};

}  // namespace yeewave
