// Launching a known wave across a line, so that it goes one way only: the total-field/scattered-field method.
#pragma once

#include <functional>

#include "core/model/emitter.hpp"

namespace yeewave {

/// An edge with the total field at one end and the scattered field at the other. Its drive gains
/// `-sign` times the incident field at the inner node, and that node's `-sign` times the incident edge field.
struct Face {
  Site edge;
  Site node;
  /// The positions of the edge's two ends, before wrapping.
  Vec2 low;
  Vec2 high;
  /// +1 if the high end has the total field, else -1.
  double sign = 0;

  Vec2 inner() const { return sign > 0 ? high : low; }
  int axis() const { return edge.place - kEdgeX; }
};

/// The face on the edge after node (column, row), along `axis`.
Face face_at(const Grid& grid, int axis, int column, int row, double sign);

/// Whether a point lies on the side that a segment faces, or on its line.
bool is_ahead(const Grid& grid, const Segment& segment, Vec2 point);

/// The living faces of the staircase along a segment, with the total field on the side that it faces.
std::vector<Face> faces_along(const Ground& ground, const Segment& segment);

/// A medium's answer at its node and its two edges.
struct Medium {
  std::array<Response, 3> places;

  static Medium at(const Ground& ground, Vec2 position);
  bool fills(const Ground& ground, const Face& face) const;
  bool is_metal() const {
    return places[kNode].coefficient == 0 || places[kEdgeX].coefficient == 0 ||
           places[kEdgeY].coefficient == 0;
  }
  /// The phase index, free of the error that the cell's size brings.
  double index(const Grid& grid, double frequency) const;
  /// The grid's own wavenumber along a direction. Loss makes its imaginary part negative.
  Complex wavenumber(const Grid& grid, double frequency, Vec2 heading) const;
};

/// The phasor of the incident out-of-plane field at a point.
using Incident = std::function<Complex(Vec2)>;

/// The field that the update gives a face's edge in a known wave, which rises along it by `difference`.
Complex edge_field(const Ground& ground, const Face& face, Complex difference, double frequency,
                   const Incident& wave);

/// `wave(f)` is the incident field for each frequency, and `lag(point)` roughly when it passes a point.
Emitter one_way_emitter(const Source& source, const Ground& ground, const std::vector<Face>& faces,
                        const std::function<Incident(double)>& wave, const std::function<double(Vec2)>& lag);

}  // namespace yeewave
