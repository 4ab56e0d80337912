// The modes of the waveguide that a segment crosses.
#pragma once

#include "core/model/one_way.hpp"

namespace yeewave {

struct Mode {
  /// In radians a metre. Loss makes the imaginary part negative.
  Complex wavenumber;
  /// The out-of-plane field at each of the guide's nodes. Its first lobe from the segment's start is
  /// positive.
  std::vector<Complex> profile;
  /// 1 W/m, except close to a cut-off, where that would take a boundless field.
  double power = 0;
  bool is_guided = false;
  /// The field at the segment's open ends, as a part of its peak.
  double spill = 0;
};

/// Along an axis the modes solve the grid's own equations. A slanted segment gets a finer grid of its own.
class Guide {
 public:
  Guide(const Ground& ground, const Segment& segment);

  /// The first `count`, by falling index, guided or not. One that the section has no room for is all zeros.
  std::vector<Mode> modes(double frequency, std::size_t count) const;
  /// A mode that goes the way the segment faces (`way` = 1) or back (-1), with its phase zero on the segment.
  Incident wave(const Mode& mode, double way) const;

 private:
  struct Row {
    Response node;
    /// The edge along the guide, and the one to the next row.
    Response along;
    Response across;
    double share = 0;
  };

  void read(const Ground& ground, const Segment& segment);
  void read_slanted(const Ground& ground);
  void finish(Mode& mode, const std::vector<Complex>& weights) const;

  Segment segment_;
  std::vector<Row> rows_;
  /// The edge before the first row.
  Response before_;
  /// Whether no wall or metal closes each end.
  std::array<bool, 2> is_open_{};
  /// Row n lies `first_ + n * pitch_` from the segment's start.
  double first_ = 0;
  double pitch_ = 0;
  double step_ = 0;
  double dt_ = 0;
  double power_scale_ = 0;
};

}  // namespace yeewave
