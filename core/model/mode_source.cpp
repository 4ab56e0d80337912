#include "core/model/mode_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/model/links.hpp"
#include "core/model/signals.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// At a slanted border an edge also reads the nodes beside its ends. One that lies on the other side of the
/// source's line holds the wrong kind of field, and `weight` times the incident field there mends the drive.
struct Reach {
  Site edge;
  Vec2 node;
  double weight = 0;
};

std::vector<Reach> reaches_across(const Ground& ground, const Segment& segment,
                                  const std::vector<Face>& faces) {
  const Grid& grid = ground.grid;
  std::set<std::array<int, 2>> nodes;
  for (const Face& face : faces) {
    const Link link = link_of(grid, face);
    nodes.insert({link.end(0), link.end(1)});
  }
  const auto total = [&](Vec2 point) { return is_ahead(grid, segment, point) ? 1 : 0; };
  std::vector<Reach> reaches;
  for (const auto& [column, row] : nodes) {
    const Site node = grid.site(kNode, column, row);
    const double coupling = ground.cells.coefficient(kCoupling, node.column, node.row);
    for (int n = 0; coupling != 0 && n < 4; ++n) {
      const int axis = n / 2;
      const Face face = face_at(grid, axis, column - n % 2 * (1 - axis), row - n % 2 * axis, 1);
      for (const int side : {-1, 1}) {
        const Vec2 beside =
            grid.position_of(Vec2{1.0 * (column + side * axis), 1.0 * (row + side * (1 - axis))});
        const int excess = total(face.low) * total(face.high) - total(beside);
        if (excess != 0)
          reaches.push_back(
              {face.edge, beside, excess * side * coupling / ground.response(face.edge).coefficient});
      }
    }
  }
  return reaches;
}

}  // namespace

ModeSource::ModeSource(const Source& source, const Ground& ground)
    : segment(segment_within(ground.grid, source, {source.from, source.to})),
      guide(ground, segment),
      number(source.mode) {
  const double carrier = hertz(source.waveform.frequency);
  const std::string complaint = unguided_complaint(guide.modes(carrier, number), carrier);
  if (!complaint.empty()) refuse(source, "mode", complaint);
}

std::string unguided_complaint(const std::vector<Mode>& modes, double frequency) {
  const auto guided = std::ranges::count_if(modes, [](const Mode& m) { return m.is_guided; });
  if (guided == std::ssize(modes)) return {};
  const std::string at = format_quantity(frequency, Unit::hertz);
  if (guided == 0) {
    return fmt::format(
        "crosses nothing that has a guided mode at {}; draw it across a waveguide, well into the "
        "cladding on both sides",
        at);
  }
  return fmt::format("asks for mode {}, which is not guided at {}; ask for at most {}, or widen the guide",
                     modes.size(), at, guided);
}

Emitter mode_emitter(const Source& source, const Ground& ground) {
  const ModeSource launch(source, ground);
  const std::vector<Face> faces = faces_along(ground, launch.segment);
  const auto wave = [&](double frequency) { return launch.guide.wave(launch.mode(frequency), 1); };
  Emitter emitter = one_way_emitter(source, ground, faces, wave, [](Vec2 /*point*/) { return 0.0; });

  const std::vector<Reach> reaches = reaches_across(ground, launch.segment, faces);
  if (reaches.empty()) return emitter;
  std::vector<ShapedSite> sites;
  sites.reserve(reaches.size());
  for (const Reach& reach : reaches) sites.push_back({reach.edge});
  // One waveform gives both the same signals.
  const Emitter rest = shaped_emitter(source, ground.grid, sites, [&](double frequency) {
    const Incident incident = wave(frequency);
    std::vector<Complex> gains;
    gains.reserve(reaches.size());
    for (const Reach& reach : reaches) gains.push_back(reach.weight * incident(reach.node));
    return gains;
  });
  emitter.terms.append_range(rest.terms);
  return emitter;
}

}  // namespace yeewave
