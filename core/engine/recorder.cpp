#include "core/engine/recorder.hpp"

#include <algorithm>
#include <map>

#include "core/model/parallel.hpp"

namespace yeewave {

Recorder::Recorder(const Model& model) {
  for (const Probe& probe : model.probes) {
    for (const Stencil& stencil : probe.stencils) {
      for (const Weighted& w : stencil) taps_.push_back(w.site);
    }
  }
  std::ranges::sort(taps_);
  taps_.erase(std::unique(taps_.begin(), taps_.end()), taps_.end());
  for (const Probe& probe : model.probes) {
    Track& track = tracks_.emplace_back(
        Track{.position = model.scene.monitors[probe.monitor].position, .unit = model.unit});
    for (int place = kNode; place <= kEdgeY; ++place) {
      for (const Weighted& w : probe.stencils[place]) {
        const auto index = static_cast<std::size_t>(std::ranges::lower_bound(taps_, w.site) - taps_.begin());
        track.taps[place].push_back({index, static_cast<float>(w.weight * model.grid.field_scale(place))});
      }
    }
  }
}

Recorder::Recorder(const Model& model, const Recorder& earlier, Index step) : Recorder(model) {
  limit_ = earlier.limit_;
  std::map<std::pair<double, double>, const Track*> old;
  for (const Track& track : earlier.tracks_) old[{track.position.x, track.position.y}] = &track;
  for (Track& track : tracks_) {
    track.first = step + 1;
    const auto found = old.find({track.position.x, track.position.y});
    if (found == old.end()) continue;
    track.first = found->second->first;
    track.values = found->second->values;
    const auto rescale = static_cast<float>(found->second->unit / track.unit);
    for (std::deque<float>& values : track.values) {
      for (float& v : values) v *= rescale;
    }
  }
}

std::vector<float> Recorder::values_of(const std::vector<Tap>& taps, std::span<const float> samples,
                                       int steps) {
  std::vector<float> sums(steps);
  for (const Tap& tap : taps) {
    const float weight = tap.weight;
    const float* from = samples.data() + tap.index * steps;
    for (int step = 0; step < steps; ++step) sums[step] += weight * from[step];
  }
  return sums;
}

void Recorder::record(std::span<const float> samples, int steps) {
  for_each_in_parallel(std::ssize(tracks_), samples.size() > 1 << 17, [&](Index n) {
    Track& track = tracks_[n];
    for (int place = kNode; place <= kEdgeY; ++place) {
      const std::vector<float> values = values_of(track.taps[place], samples, steps);
      track.values[place].append_range(values);
    }
    const Index excess = limit_ ? std::ssize(track.values[kNode]) - *limit_ : 0;
    if (excess <= 0) return;
    for (std::deque<float>& values : track.values) values.erase(values.begin(), values.begin() + excess);
    track.first += excess;
  });
}

void Recorder::keep(Archive& archive, Index steps) {
  for (std::size_t n = 0; n < tracks_.size(); ++n) {
    for (int place = kNode; place <= kEdgeY; ++place) {
      std::deque<float>& trace = tracks_[n].values[place];
      std::vector<float> values(trace.begin(), trace.end());
      archive.hand("traces/" + std::to_string(n) + "/" + std::to_string(place), values, steps);
      if (archive.is_restoring()) trace.assign_range(values);
    }
  }
}

Trace Recorder::trace(std::size_t probe, std::span<const float> ahead) const {
  const Track& track = tracks_[probe];
  Trace trace{track.first};
  for (int place = kNode; place <= kEdgeY; ++place) {
    std::vector<double>& values = trace.values[place];
    values.assign(track.values[place].begin(), track.values[place].end());
    const float last = values_of(track.taps[place], ahead, 1)[0];
    for (std::size_t n = 0; n < values.size(); ++n) {
      if (place != kNode) values[n] = (values[n] + (n + 1 < values.size() ? values[n + 1] : last)) / 2;
      values[n] *= track.unit;
    }
  }
  return trace;
}

}  // namespace yeewave
