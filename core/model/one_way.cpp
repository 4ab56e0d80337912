#include "core/model/one_way.hpp"

#include "core/model/signals.hpp"

namespace yeewave {

Face face_at(const Grid& grid, int axis, int column, int row, double sign) {
  const int right = axis == 0 ? 1 : 0;
  const int up = 1 - right;
  return {grid.site(kEdgeX + axis, column, row),
          sign > 0 ? grid.site(kNode, column + right, row + up) : grid.site(kNode, column, row),
          grid.position_of(Vec2{1.0 * column, 1.0 * row}),
          grid.position_of(Vec2{1.0 * (column + right), 1.0 * (row + up)}), sign};
}

bool is_ahead(const Grid& grid, const Segment& segment, Vec2 point) {
  return dot(point - segment.from, segment.facing()) > -kSnap * grid.axes[0].cell;
}

std::vector<Face> faces_along(const Ground& ground, const Segment& segment) {
  const Grid& grid = ground.grid;
  const Vec2 ahead = segment.facing();
  const auto is_total = [&](Vec2 point) { return is_ahead(grid, segment, point); };
  const Vec2 from = grid.index_of(segment.from);
  const Vec2 to = grid.index_of(segment.to);
  std::vector<Face> faces;
  for (int axis = 0; axis < 2; ++axis) {
    const int other = 1 - axis;
    if (std::abs(to[other] - from[other]) < kSnap) continue;
    const Axis& lines = grid.axes[other];
    const int first = static_cast<int>(std::ceil(std::min(from[other], to[other]) - kSnap));
    int last = static_cast<int>(std::floor(std::max(from[other], to[other]) + kSnap));
    if (lines.periodic()) last = std::min(last, first + lines.cells - 1);
    for (int line = first; line <= last; ++line) {
      const double crossing =
          std::lerp(from[axis], to[axis], (line - from[other]) / (to[other] - from[other]));
      for (int n = static_cast<int>(crossing) - 1; n <= static_cast<int>(crossing) + 1; ++n) {
        const Face face =
            face_at(grid, axis, axis == 0 ? n : line, axis == 0 ? line : n, ahead[axis] > 0 ? 1 : -1);
        if (is_total(face.low) == is_total(face.high) || grid.share(face.node) == 0) continue;
        if (ground.response(face.edge).coefficient != 0 && ground.response(face.node).coefficient != 0)
          faces.push_back(face);
      }
    }
  }
  return faces;
}

Medium Medium::at(const Ground& ground, Vec2 position) {
  Medium medium;
  for (int place = kNode; place <= kEdgeY; ++place)
    medium.places[place] = ground.response(ground.site_near(place, position));
  return medium;
}

bool Medium::fills(const Ground& ground, const Face& face) const {
  const auto matches = [&](const Site& site) { return places[site.place].is_like(ground.response(site)); };
  // The edge beyond a node on the domain's rim counts too: with the electric field in plane, only it has
  // epsilon.
  if (ground.grid.share(face.node) > 0) return matches(face.edge) && matches(face.node);
  return ground.grid.share(face.edge) == 0 || matches(face.edge);
}

double Medium::index(const Grid& grid, double frequency) const {
  const double turn = kTwoPi * frequency * grid.dt;
  const Complex square =
      -places[kNode].admittance(turn) * places[kEdgeX].admittance(turn) * grid.vacuum_coefficient(kNode);
  return std::sqrt(square).real() / (2 * std::sin(turn / 2));
}

Complex Medium::wavenumber(const Grid& grid, double frequency, Vec2 heading) const {
  const double turn = kTwoPi * frequency * grid.dt;
  const Complex node = places[kNode].admittance(turn);
  const std::array edge{places[kEdgeX].admittance(turn), places[kEdgeY].admittance(turn)};
  Complex k = std::sqrt(-node * edge[0]) / grid.axes[0].cell;
  if (k.imag() > 1e-9 * std::abs(k)) k = -k;
  // Newton's method on node + Σ 4 sin²(k h / 2) / edge = 0, from the continuum's root.
  for (int iteration = 0; iteration < 6; ++iteration) {
    Complex value = node;
    Complex slope = 0;
    for (int a = 0; a < 2; ++a) {
      const double h = heading[a] * grid.axes[a].cell;
      value += 2.0 * (1.0 - std::cos(k * h)) / edge[a];
      slope += 2 * h * std::sin(k * h) / edge[a];
    }
    const Complex change = value / slope;
    if (!(std::abs(change) < 0.5 * std::abs(k))) break;  // past the grid's cut-off there is no root
    k -= change;
  }
  return k;
}

Complex edge_field(const Ground& ground, const Face& face, Complex difference, double frequency,
                   const Incident& wave) {
  const Grid& grid = ground.grid;
  const double turn = kTwoPi * frequency * grid.dt;
  const Response response = ground.response(face.edge);
  if (response.coefficient == 0) return 0;
  Complex field = difference / response.admittance(turn);
  const int axis = face.axis();
  Vec2 aside;
  aside[1 - axis] = grid.axes[1 - axis].cell;
  for (int end = 0; end < 2; ++end) {
    const Site node = grid.site(kNode, face.edge.column + end * (1 - axis), face.edge.row + end * axis);
    const double coupling = ground.cells.coefficient(kCoupling, node.column, node.row);
    const Vec2 at = end == 0 ? face.low : face.high;
    if (coupling != 0)
      field += coupling * (wave(at + aside) - wave(at - aside)) / Complex{0, 2 * std::sin(turn / 2)};
  }
  return field;
}

Emitter one_way_emitter(const Source& source, const Ground& ground, const std::vector<Face>& faces,
                        const std::function<Incident(double)>& wave, const std::function<double(Vec2)>& lag) {
  std::vector<ShapedSite> sites;
  for (const Face& face : faces) {
    sites.push_back({face.edge, lag(face.inner())});
    sites.push_back({face.node, lag(face.inner())});
  }
  return shaped_emitter(source, ground.grid, sites, [&](double frequency) {
    const Incident incident = wave(frequency);
    std::vector<Complex> gains;
    for (const Face& face : faces) {
      const Complex low = incident(face.low);
      const Complex high = incident(face.high);
      gains.push_back(-face.sign * (face.sign > 0 ? high : low));
      gains.push_back(-face.sign * edge_field(ground, face, high - low, frequency, incident));
    }
    return gains;
  });
}

}  // namespace yeewave
