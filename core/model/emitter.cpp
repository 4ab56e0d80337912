#include "core/model/emitter.hpp"

#include <fmt/format.h>

#include "core/scene/spectral.hpp"

namespace yeewave {

constexpr double kMostStepsToAPeriod = 1e8;

Site Ground::site_near(int place, Vec2 position) const {
  std::array<int, 2> index{};
  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    const int low = axis.first() + (axis.ends[0] == End::zero && place != kEdgeX + a ? 1 : 0);
    const int high = axis.last() - (axis.ends[1] == End::zero || place == kEdgeX + a ? 1 : 0);
    const double nearest = std::round(axis.index_of(position[a]) - (place == kEdgeX + a ? 0.5 : 0));
    index[a] = static_cast<int>(std::clamp<double>(nearest, low, std::max(low, high)));
  }
  return grid.site(place, index[0], index[1]);
}

Emitter make_emitter(const Source& source, const Ground& ground) {
  const double period = 1 / (hertz(source.waveform.frequency) * ground.grid.dt);
  if (period > kMostStepsToAPeriod) {
    refuse(source, "waveform",
           fmt::format(
               "takes {:.2g} time steps to a period, and the limit is {:g}; check the units of its frequency "
               "and of `cell`, and that no `epsilon` is near zero",
               period, kMostStepsToAPeriod));
  }
  switch (source.type) {
    case SourceType::point: return point_emitter(source, ground);
    case SourceType::line: return line_emitter(source, ground);
    case SourceType::plane_wave: return plane_wave_emitter(source, ground);
    case SourceType::beam: return beam_emitter(source, ground);
    case SourceType::mode: break;
  }
  return mode_emitter(source, ground);
}

}  // namespace yeewave
