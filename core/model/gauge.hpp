// A monitor of spectra as the grid sees it: the sites whose phasors it needs.
#pragma once

#include "core/model/excitation.hpp"
#include "core/model/guide.hpp"
#include "core/model/links.hpp"

namespace yeewave {

struct Gauge {
  std::size_t monitor = 0;
  /// In the scene's order.
  std::vector<double> frequencies;
  /// The indices of those that the sources excite. Only they are summed.
  std::vector<std::size_t> excited;
  /// Sorted, and each once. A monitor of fractions has the sites of point and line sources among them.
  std::vector<Site> sites;

  /// What it counts power across; `scattering` counts outwards in the scattered field.
  Links links;
  /// `scattering`: inwards, in the total field.
  Links inner_links;
  /// `field`: where it reports, by axis.
  std::array<std::vector<double>, 2> points;
  /// `mode` and `orders`.
  Segment segment;
  std::shared_ptr<const Guide> guide;
  /// What `scattering`, `orders` and `far_field` lie in.
  Medium medium;

  Index sums() const { return 2 * std::ssize(sites) * std::ssize(excited); }
};

inline bool has_spectrum(const Monitor& monitor) {
  return monitor.type != MonitorType::probe && monitor.type != MonitorType::resonances;
}

inline bool has_fractions(const Monitor& monitor) {
  return monitor.type == MonitorType::flux || monitor.type == MonitorType::mode ||
         monitor.type == MonitorType::orders;
}

/// Throws InputError for a monitor that cannot measure where it is.
Gauge make_gauge(std::size_t monitor, const Ground& ground, const std::optional<Excitation>& excitation);

/// The most samples of `sites` values each that a batch sets aside. The sums pass through memory once
/// a batch, so even the largest monitors take a few.
inline Index samples_per_batch(Index sites) {
  return std::clamp<Index>((1 << 24) / std::max<Index>(sites, 1), 4, 960);
}

}  // namespace yeewave
