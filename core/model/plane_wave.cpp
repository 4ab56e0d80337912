#include "core/model/plane_wave.hpp"

#include <algorithm>
#include <map>

#include "core/model/incident_line.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr int kPoints = 6;

/// The Lagrange weights of the line's nodes at a fractional index.
std::map<int, double> weights_at(double index) {
  if (std::abs(index - std::round(index)) < 1e-9) return {{static_cast<int>(std::round(index)), 1}};
  const int first = static_cast<int>(std::floor(index)) - kPoints / 2 + 1;
  std::map<int, double> weights;
  for (int k = first; k < first + kPoints; ++k) {
    double weight = 1;
    for (int other = first; other < first + kPoints; ++other) {
      if (other != k) weight *= (index - other) / (k - other);
    }
    weights[k] = weight;
  }
  return weights;
}

bool is_wall(End end) { return end == End::zero || end == End::mirror; }

}  // namespace

PlaneWave::PlaneWave(const Source& source, const Ground& ground) : heading(direction(source.angle)) {
  const Grid& grid = ground.grid;
  const Box domain = domain_of(grid);
  const Box box = box_within(
      grid, source,
      Box::around(source.center.value_or(domain.center()), source.size.value_or(2 * domain.size())));
  std::array<std::array<bool, 2>, 2> reaches{};
  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    nodes[a] = {static_cast<int>(std::ceil(axis.index_of(box.low[a]) - kSnap)),
                static_cast<int>(std::floor(axis.index_of(box.high[a]) + kSnap))};
    reaches[a] = {nodes[a][0] == axis.first(), nodes[a][1] == axis.last()};
    origin[a] = heading[a] < 0 ? box.high[a] : box.low[a];
    if (axis.periodic() && heading.x != 0 && heading.y != 0) {
      refuse(source, "angle",
             "is oblique, which a periodic axis cannot carry; send it along an axis, or use \"pml\" sides");
    }
  }
  const int along = heading.x == 0 ? 1 : 0;
  const int across = 1 - along;
  const int far = heading[along] > 0 ? 1 : 0;
  const bool spans = heading[across] == 0 && reaches[across][0] && reaches[across][1];
  is_sheet = spans && reaches[along][far];

  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    if (a == across && (is_sheet || (spans && axis.periodic()))) {
      nodes[a] = {axis.periodic() ? 0 : 1, axis.nodes() - 1};
      continue;
    }
    // A face needs a living node on its outer side.
    if (reaches[a][0] && is_wall(axis.ends[0])) ++nodes[a][0];
    if (reaches[a][1] && is_wall(axis.ends[1])) --nodes[a][1];
    if (nodes[a][0] > nodes[a][1]) refuse(source, "size", "has a box thinner than a cell; enlarge it");
  }
  for (int a = 0; a < 2; ++a) {
    for (int end = 0; end < 2; ++end) {
      if (is_sheet ? a != along || end == far : a == across && spans && grid.axes[a].periodic()) continue;
      for (int line = nodes[1 - a][0]; line <= nodes[1 - a][1]; ++line) {
        const int n = end == 0 ? nodes[a][0] - 1 : nodes[a][1];
        const Axis& lines = grid.axes[1 - a];
        const bool on_dead_wall =
            line >= lines.first() && line <= lines.last() && lines.node_share(lines.wrapped(line)) == 0;
        if (!on_dead_wall)
          faces.push_back(face_at(grid, a, a == 0 ? n : line, a == 0 ? line : n, end == 0 ? 1 : -1));
      }
    }
  }

  if (!faces.empty()) medium = Medium::at(ground, faces[faces.size() / 2].inner());
  const auto is_filled = [&](const Face& face) { return medium.fills(ground, face); };
  if (medium.is_metal() || !std::ranges::all_of(faces, is_filled)) {
    refuse(
        source, "size",
        is_sheet
            ? "starts on a line that is not all in one dielectric; move the shapes, or the box's near face"
            : "has a box whose face crosses a material boundary or metal; make the box enclose the shapes, "
              "or send the wave along an axis and leave out `center` and `size`");
  }
  const Complex k = medium.wavenumber(grid, hertz(source.waveform.frequency), heading);
  if (!(std::abs(k.imag()) * grid.axes[0].cell < 1 && k.real() > 0)) {
    refuse(source, "size", "starts in a medium that no wave crosses; move its box");
  }
}

Emitter plane_wave_emitter(const Source& source, const Ground& ground) {
  const Grid& grid = ground.grid;
  const PlaneWave wave(source, ground);
  const auto distance = [&](Vec2 point) { return dot(point - wave.origin, wave.heading); };
  double farthest = 0;
  for (const Face& face : wave.faces)
    farthest = std::max({farthest, distance(face.low), distance(face.high)});
  const auto line = std::make_shared<IncidentLine>(source, grid, wave.medium, farthest);
  const auto weights = [&](Vec2 point) {
    return weights_at(IncidentLine::kLead + distance(point) / line->spacing());
  };

  const double carrier = hertz(source.waveform.frequency);
  const double crossing =
      farthest * wave.medium.wavenumber(grid, carrier, wave.heading).real() / (kTwoPi * carrier);
  Emitter emitter{.signals = {line},
                  .duration = source.delay + waveform_duration(source.waveform) + crossing};
  for (const Face& face : wave.faces) {
    const double scale = -face.sign * source.amplitude;
    for (const auto& [k, weight] : weights(face.inner()))
      emitter.terms.push_back({face.edge, 0, 2 * k, 0, scale * weight});
    // The edge's incident field is the time sum of the difference across it, which is a sum of the line's
    // edges.
    std::map<int, double> difference = weights(face.high);
    for (const auto& [k, weight] : weights(face.low)) difference[k] -= weight;
    double sum = 0;
    for (int k = difference.rbegin()->first; k > difference.begin()->first; --k) {
      if (const auto found = difference.find(k); found != difference.end()) sum += found->second;
      emitter.terms.push_back(
          {face.node, 0, 2 * k - 1, 0, scale * sum * grid.vacuum_coefficient(face.edge.place)});
    }
  }
  return emitter;
}

}  // namespace yeewave
