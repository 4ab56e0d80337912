#pragma once

#include <span>

#include "core/model/gauge.hpp"

namespace yeewave {

/// The steady state at a gauge's sites at one frequency, as stored values times the model's unit.
class Phasors {
 public:
  /// `sums` is [re, im][site], and `scale` makes a node's sum its phasor.
  Phasors(const Gauge& gauge, std::size_t slot, std::span<const float> sums, Complex scale, double dt)
      : sites_(&gauge.sites),
        slot_(slot),
        frequency_(gauge.frequencies[slot]),
        sums_(sums),
        // Edges are sampled half a step before nodes.
        scales_{scale, scale * std::polar(1.0, kPi * frequency_ * dt)} {}

  /// The frequency's place in the monitor's list.
  std::size_t slot() const { return slot_; }
  double frequency() const { return frequency_; }
  std::size_t index_of(const Site& site) const {
    return std::lower_bound(sites_->begin(), sites_->end(), site) - sites_->begin();
  }
  Complex at(std::size_t index) const {
    return Complex{sums_[index], sums_[sites_->size() + index]} *
           scales_[(*sites_)[index].place == kNode ? 0 : 1];
  }
  Complex at(const Site& site) const { return at(index_of(site)); }

 private:
  const std::vector<Site>* sites_;
  std::size_t slot_;
  double frequency_;
  std::span<const float> sums_;
  std::array<Complex, 2> scales_;
};

}  // namespace yeewave
