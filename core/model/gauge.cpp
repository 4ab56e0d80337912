#include "core/model/gauge.hpp"

#include <algorithm>

#include "core/model/currents.hpp"
#include "core/model/mode_source.hpp"
#include "core/model/plane_wave.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kMostSites = 2e9;

template <class Value>
void sort_uniquely(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

Box box_of(const Monitor& monitor, const Grid& grid) {
  return box_within(grid, monitor, Box::around(*monitor.center, *monitor.size));
}

Segment segment_of(const Monitor& monitor, const Grid& grid) {
  return segment_within(grid, monitor, {*monitor.from, *monitor.to});
}

void lay_field(Gauge& gauge, const Monitor& monitor, const Grid& grid) {
  const Box box = box_of(monitor, grid);
  std::array<std::vector<int>, 2> lines;
  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    const double low = axis.index_of(box.low[a]);
    const double high = axis.index_of(box.high[a]);
    for (auto n = static_cast<int>(std::ceil(low - kSnap)); n <= high + kSnap; ++n)
      gauge.points[a].push_back(axis.position_of(n));
    if (gauge.points[a].empty()) gauge.points[a] = {box.center()[a]};
    for (auto n = static_cast<int>(std::floor(low - 0.5)); n < high + 1; ++n)
      lines[a].push_back(axis.wrapped(n));
    sort_uniquely(lines[a]);
  }
  const double count = 3.0 * static_cast<double>(lines[0].size()) * static_cast<double>(lines[1].size());
  if (count > kMostSites)
    refuse(monitor, "size", "covers more nodes than a monitor can hold; make it smaller");
  gauge.sites.reserve(static_cast<std::size_t>(count));
  for (const int row : lines[1]) {
    for (const int column : lines[0]) {
      for (int place = kNode; place <= kEdgeY; ++place) gauge.sites.push_back({row, column, place});
    }
  }
}

void check_lossless(const Gauge& gauge, const Monitor& monitor, const Grid& grid, std::string_view key) {
  for (const std::size_t f : gauge.excited) {
    const Complex k = gauge.medium.wavenumber(grid, gauge.frequencies[f], {1, 0});
    if (!(std::abs(k.imag()) * length(domain_of(grid).size()) < 1e-2))
      refuse(monitor, key,
             "lies in a medium that absorbs, where its result has no meaning; use a flux monitor");
  }
}

/// The medium that all of a gauge's links lie in, which must carry waves without loss.
void find_medium(Gauge& gauge, const Monitor& monitor, const Ground& ground, std::string_view key) {
  const Grid& grid = ground.grid;
  if (gauge.links.empty()) refuse(monitor, key, "encloses no part of the domain; move it, or enlarge it");
  gauge.medium = Medium::at(ground, gauge.links.front().position(grid, 0));
  for (const Link& link : gauge.links) {
    for (int end = 0; end < 2; ++end) {
      if (!gauge.medium.is_metal() && gauge.medium.fills(ground, {link.edge(grid), link.node(grid, end)}))
        continue;
      refuse(monitor, key,
             "crosses a material boundary or metal; keep it in one dielectric, two cells clear of any shape");
    }
  }
  check_lossless(gauge, monitor, grid, key);
}

void lay_scattering(Gauge& gauge, const Monitor& monitor, const Ground& ground) {
  const std::vector<Source>& sources = ground.scene.sources;
  if (sources.size() != 1 || sources[0].type != SourceType::plane_wave)
    refuse(monitor, "type",
           "needs a plane wave with a closed box as the scene's one source; add it, and remove any other");
  const PlaneWave wave(sources[0], ground);
  std::array<bool, 2> has_faces{};
  for (const Face& face : wave.faces) {
    const int axis = face.axis();
    has_faces[axis] = true;
    // A face's edge and outer node hold the scattered field. The next edge in holds the total field.
    Link link = link_of(ground.grid, face);
    link.along = face.sign > 0 ? 0 : 1;
    Link inner = link;
    link.weight = -link.weight;
    gauge.links.push_back(link);
    (axis == 0 ? inner.column : inner.row) += face.sign > 0 ? 1 : -1;
    const int line = inner.end(0)[1 - axis];
    if (line > wave.nodes[1 - axis][0] && line < wave.nodes[1 - axis][1]) gauge.inner_links.push_back(inner);
  }
  if (!has_faces[0] || !has_faces[1])
    refuse(monitor, "type",
           "needs a plane wave with a closed box; give the wave a `center` and a `size` round the shapes");
  gauge.medium = wave.medium;
  check_lossless(gauge, monitor, ground.grid, "type");
}

void lay_mode(Gauge& gauge, const Monitor& monitor, const Ground& ground) {
  gauge.guide = std::make_shared<const Guide>(ground, gauge.segment);
  const double highest = *std::ranges::max_element(gauge.frequencies);
  const std::string complaint = unguided_complaint(gauge.guide->modes(highest, monitor.modes), highest);
  if (!complaint.empty()) refuse(monitor, "modes", complaint);
}

void lay_orders(Gauge& gauge, const Monitor& monitor, const Ground& ground) {
  const Grid& grid = ground.grid;
  const Vec2 way = grid.index_of(gauge.segment.to) - grid.index_of(gauge.segment.from);
  const auto spans = [&](int a) {
    return grid.axes[a].periodic() && std::abs(way[a]) > grid.axes[a].cells - 1e-3 &&
           std::abs(way[1 - a]) < kSnap;
  };
  if (!spans(0) && !spans(1))
    refuse(
        monitor, "from",
        "does not span one period; make an axis \"periodic\", and draw it along that axis from side to side");
  find_medium(gauge, monitor, ground, "from");
}

void lay_far_field(Gauge& gauge, const Monitor& monitor, const Ground& ground) {
  for (const Axis& axis : ground.grid.axes) {
    if (axis.ends != std::array{End::absorbing, End::absorbing})
      refuse(monitor, "type",
             "needs open space all round; make every side \"pml\", and draw a reflector as a shape inside "
             "its box");
  }
  find_medium(gauge, monitor, ground, "size");
}

void gather_sites(Gauge& gauge, const Monitor& monitor, const Ground& ground) {
  const Grid& grid = ground.grid;
  for (const Links* links : {&gauge.links, &gauge.inner_links}) {
    for (const Link& link : *links)
      gauge.sites.insert(gauge.sites.end(), {link.edge(grid), link.node(grid, 0), link.node(grid, 1)});
  }
  for (const Source& source : ground.scene.sources) {
    if (!has_fractions(monitor) || !is_current(source)) continue;
    for (const Current& current : currents_of(source, ground)) gauge.sites.push_back(current.site);
  }
  sort_uniquely(gauge.sites);
}

}  // namespace

Gauge make_gauge(std::size_t monitor, const Ground& ground, const std::optional<Excitation>& excitation) {
  const Monitor& m = ground.scene.monitors[monitor];
  const Grid& grid = ground.grid;
  Gauge gauge{monitor, hertz(m.frequencies)};
  for (std::size_t f = 0; excitation && f < gauge.frequencies.size(); ++f) {
    if (excitation->excites(gauge.frequencies[f])) gauge.excited.push_back(f);
  }
  if (m.type == MonitorType::field) {
    lay_field(gauge, m, grid);
    return gauge;
  }
  if (m.type == MonitorType::scattering) {
    lay_scattering(gauge, m, ground);
  } else if (m.type == MonitorType::far_field || (m.type == MonitorType::flux && !m.from)) {
    gauge.links = links_round(grid, box_of(m, grid));
  } else {
    gauge.segment = segment_of(m, grid);
    gauge.links = links_across(grid, {gauge.segment});
  }
  if (m.type == MonitorType::mode) lay_mode(gauge, m, ground);
  if (m.type == MonitorType::orders) lay_orders(gauge, m, ground);
  if (m.type == MonitorType::far_field) lay_far_field(gauge, m, ground);
  gather_sites(gauge, m, ground);
  return gauge;
}

}  // namespace yeewave
