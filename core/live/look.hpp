// What a live run is asked to show.
#pragma once

#include <optional>

#include "core/view/layers.hpp"

namespace yeewave {

struct Subject {
  Quantity quantity = Quantity::field;
  Component component = Component::z;
  bool in_decibels = false;
  bool has_arrows = false;
  /// The end of the scale in SI units; none lets it follow the wave.
  std::optional<double> limit;
  /// For amplitude and phase: the field monitor of this name, or else the first; and the number of its
  /// frequency, which wraps round.
  std::string monitor;
  int frequency = 0;

  bool operator==(const Subject&) const = default;
};

/// A part of the domain, and the most pixels to show it in.
struct Patch {
  /// The whole domain if it is empty.
  Box region;
  int width = 512;
  int height = 512;

  bool operator==(const Patch&) const = default;
};

struct Look {
  Subject subject;
  Patch patch;
};

/// What a figure needs, of a grid with this cell.
inline Patch patch_for(const Figure& figure, Vec2 cell) {
  // One more node all round, so that the field is interpolated right up to the frame.
  const Box region = figure.viewport.visible().grown(cell);
  const Vec2 pixels = figure.pixel_ratio * figure.viewport.to_pixels(region).size();
  return {region, static_cast<int>(pixels.x) + 1, static_cast<int>(pixels.y) + 1};
}

}  // namespace yeewave
