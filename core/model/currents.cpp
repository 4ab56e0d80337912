#include "core/model/currents.hpp"

#include <fmt/format.h>

#include "core/model/one_way.hpp"
#include "core/model/signals.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr std::string_view kInMetal =
    "lies in metal, where it cannot radiate; move it out of the metal or off the wall";

bool is_alive(const Ground& ground, const Site& site) {
  const auto updates = [&](const Site& s) { return ground.cells.coefficient(s.place, s.column, s.row) != 0; };
  if (site.place == kNode || !updates(site)) return updates(site);
  // A magnetic edge is updated even within metal, but there it reaches no node.
  const int along_x = site.place == kEdgeX ? 1 : 0;
  return updates({site.row, site.column, kNode}) ||
         updates(ground.grid.site(kNode, site.column + along_x, site.row + 1 - along_x));
}

/// Spreads a current at a point over the sites round it. False if they are all metal.
bool spread(const Ground& ground, int place, Vec2 position, const Current& whole,
            std::vector<Current>& currents) {
  const std::size_t before = currents.size();
  for (const Weighted& w : stencil_at(ground.grid, place, position)) {
    if (is_alive(ground, w.site))
      currents.push_back({w.site, w.weight * whole.strength, whole.phase, whole.lag});
  }
  return currents.size() > before;
}

std::vector<Current> point_currents(const Source& source, const Ground& ground) {
  std::vector<Current> currents;
  for (std::int64_t n = 0; n < source.repeat.copies(); ++n) {
    const Vec2 wanted = source.position + source.repeat.offset(n);
    if (n > 0 && !holds(ground.grid, wanted)) {
      refuse(
          source, "repeat",
          fmt::format("has its copy {} outside the domain; use fewer copies, or enlarge the domain", n + 1));
    }
    const Vec2 position = point_within(ground.grid, source, wanted);
    const Current whole{.strength = 1, .phase = radians(source.phase_step) * static_cast<double>(n)};
    if (!spread(ground, place_of(source.component), position, whole, currents)) {
      refuse(source, "position", kInMetal);
    }
  }
  return currents;
}

/// The phase index of the medium at a point, at the source's carrier.
double index_at(const Source& source, const Ground& ground, Vec2 position) {
  const Medium medium = Medium::at(ground, position);
  if (medium.is_metal()) refuse(source, "from", kInMetal);
  return medium.index(ground.grid, hertz(source.waveform.frequency));
}

std::vector<Current> line_currents(const Source& source, const Ground& ground) {
  const Grid& grid = ground.grid;
  const Segment segment = segment_within(grid, source, {source.from, source.to});
  const std::vector<double> cuts = cuts_between(grid.index_of(segment.from), grid.index_of(segment.to));
  // To turn the beam counter-clockwise, the end `to` fires last.
  const double sweep = source.steer == 0 ? 0
                                         : std::sin(radians(source.steer)) * segment.size() / kLightSpeed *
                                               index_at(source, ground, 0.5 * (segment.from + segment.to));
  std::vector<Current> currents;
  for (std::size_t n = 1; n < cuts.size(); ++n) {
    // Within a cell the weights are quadratic along the line, so two Gauss points are exact.
    for (const double gauss : {0.5 - 0.5 / std::numbers::sqrt3, 0.5 + 0.5 / std::numbers::sqrt3}) {
      const double t = std::lerp(cuts[n - 1], cuts[n], gauss);
      const Current part{.strength = (cuts[n] - cuts[n - 1]) * segment.size() / 2,
                         .lag = sweep * t - std::min(sweep, 0.0)};
      spread(ground, kNode, segment.from + t * (segment.to - segment.from), part, currents);
    }
  }
  if (currents.empty()) refuse(source, "from", kInMetal);
  return currents;
}

/// The term that a current adds to its site's drive.
double drive_of(const Grid& grid, const Current& current) {
  const double area = grid.axes[0].cell * grid.axes[1].cell * grid.share(current.site);
  // An edge of a node on the domain's rim may lie just outside, where it is a whole cell.
  return grid.current_scale(current.site.place) * current.strength /
         (area > 0 ? area : grid.axes[0].cell * grid.axes[1].cell);
}

/// Any carrier phase is a sum of two signals, a quarter turn apart.
Emitter prompt_emitter(const Source& source, const Grid& grid, const std::vector<Current>& currents) {
  Emitter emitter{.duration = source.delay + waveform_duration(source.waveform) + grid.dt,
                  .falls_silent = is_pulse(source.waveform)};
  for (int quarter = 0; quarter < 2; ++quarter) {
    const std::size_t before = emitter.terms.size();
    for (const Current& current : currents) {
      const double share =
          direction(has_carrier(source.waveform) ? source.phase + current.phase * 180 / kPi : 0)[quarter];
      if (share == 0) continue;
      emitter.terms.push_back({.site = current.site,
                               .signal = static_cast<int>(emitter.signals.size()),
                               .weight = source.amplitude * share * drive_of(grid, current)});
    }
    if (emitter.terms.size() == before) continue;
    emitter.signals.push_back(plain_signal(source, grid, currents[0].site.place, quarter * kPi / 2));
  }
  return emitter;
}

}  // namespace

std::vector<Current> currents_of(const Source& source, const Ground& ground) {
  return source.type == SourceType::point ? point_currents(source, ground) : line_currents(source, ground);
}

Emitter point_emitter(const Source& source, const Ground& ground) {
  return prompt_emitter(source, ground.grid, point_currents(source, ground));
}

Emitter line_emitter(const Source& source, const Ground& ground) {
  const std::vector<Current> currents = line_currents(source, ground);
  if (source.steer == 0) return prompt_emitter(source, ground.grid, currents);
  std::vector<ShapedSite> sites;
  sites.reserve(currents.size());
  for (const Current& current : currents) sites.push_back({current.site, current.lag});
  return shaped_emitter(source, ground.grid, sites, [&](double frequency) {
    std::vector<Complex> gains;
    gains.reserve(currents.size());
    for (const Current& c : currents)
      gains.push_back(drive_of(ground.grid, c) * std::polar(1.0, -kTwoPi * frequency * c.lag));
    return gains;
  });
}

}  // namespace yeewave
