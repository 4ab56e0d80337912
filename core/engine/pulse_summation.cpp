#include <fmt/format.h>

#include <algorithm>

#include "core/engine/summation.hpp"
#include "core/model/ending.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// The field that is left spoils a spectrum by about its own part of the peak, over the pulse's level there.
constexpr double kQuietEnergy = 1e-6;
constexpr double kQuietError = 1e-2;

class PulseSummation final : public Summation {
 public:
  PulseSummation(const Model& model, const std::vector<double>& frequencies)
      : excitation_(*model.excitation),
        ending_(ending_of(model)),
        dt_(model.grid.dt),
        spacing_(excitation_.sample_spacing(*std::ranges::max_element(frequencies), dt_)) {
    for (const double f : frequencies)
      quiet_ = std::min(quiet_, std::pow(kQuietError * waveform_level(excitation_.waveform, f), 2));
    plan_look();
  }

  Index next_look() const override { return next_look_; }
  int spacing() const override { return spacing_; }

  bool look(Backend& backend) override {
    const double energy = backend.energy_and_peak()[0];
    peak_ = std::max(peak_, energy);
    if (next_look_ >= ending_.sources_settle) energies_.emplace_back(next_look_, energy);
    plan_look();
    return false;
  }

  Sampling sampling(Index first, int steps, const std::vector<double>& frequencies) const override {
    Sampling sampling;
    for (auto after = static_cast<int>(spacing_ - first % spacing_); after <= steps; after += spacing_)
      sampling.after.push_back(after);
    for (const double frequency : frequencies) {
      for (const int after : sampling.after)
        sampling.add(std::polar(1.0, -kTwoPi * frequency * dt_ * static_cast<double>(first + after)));
    }
    return sampling;
  }

  Harvest harvest(Backend& backend, Index step) const override {
    return {backend.sums(),
            [this](double frequency) { return spacing_ * dt_ / excitation_.spectrum(frequency); },
            ringing(backend.energy_and_peak()[0], step)};
  }

  void keep(Archive& archive, Index /*step*/, std::size_t /*sums*/) override {
    archive.keep("pulse/next_look", next_look_);
    archive.keep("pulse/peak", peak_);
    std::vector<double> looks;
    for (const auto& [step, energy] : energies_)
      looks.insert(looks.end(), {static_cast<double>(step), energy});
    archive.keep("pulse/energies", looks);
    energies_.resize(looks.size() / 2);
    for (std::size_t n = 0; n < energies_.size(); ++n)
      energies_[n] = {static_cast<Index>(looks[2 * n]), looks[2 * n + 1]};
  }

 private:
  /// Close enough to find the energy's peak while the pulse lasts, and then ever more seldom.
  void plan_look() {
    const Index gap = next_look_ < ending_.sources_settle ? ending_.sources_settle / 8
                                                          : std::max(ending_.interval, next_look_ / 16);
    next_look_ += std::max<Index>(gap / spacing_, 1) * spacing_;
  }

  std::string time(double steps) const { return format_quantity(steps * dt_, Unit::second, 2); }

  /// Per step: the slope of a line through the logarithms of the later energies, which ripple.
  double decay_rate(double energy, Index step) const {
    Vec2 sum;
    Vec2 moment;
    double count = 1;
    for (std::size_t n = energies_.size() / 3; n < energies_.size(); ++n, ++count) {
      const Vec2 point{static_cast<double>(step - energies_[n].first),
                       std::log(energies_[n].second / energy)};
      sum = sum + point;
      moment = moment + point.x * point;
    }
    return (count * moment.y - sum.x * sum.y) / (count * moment.x - sum.x * sum.x);
  }

  std::string ringing(double energy, Index step) const {
    if (step < ending_.sources_settle) {
      return fmt::format("the pulse has not ended, so the spectra are not yet right; run at least {} longer",
                         time(static_cast<double>(ending_.sources_settle + ending_.crossing - step)));
    }
    const double left = energy / std::max(peak_, energy);
    if (!(left > quiet_)) return {};
    const double steps = std::log(2 * left / quiet_) / decay_rate(energy, step);
    const std::string longer =
        steps > 0 && std::isfinite(steps) ? fmt::format("about {} longer", time(steps)) : "longer";
    return fmt::format(
        "the field still rings, with {:.2g} of its peak energy, so the spectra are not yet right; run {}, "
        "or set `until_decay = {:.0e}` alone in [run]",
        left, longer, quiet_ / 2);
  }

  Excitation excitation_;
  Ending ending_;
  double dt_;
  int spacing_;
  double quiet_ = kQuietEnergy;
  Index next_look_ = 0;
  double peak_ = 0;
  /// At each look since the sources ended.
  std::vector<std::pair<Index, double>> energies_;
};

}  // namespace

std::unique_ptr<Summation> pulse_summation(const Model& model, const std::vector<double>& frequencies) {
  return std::make_unique<PulseSummation>(model, frequencies);
}

}  // namespace yeewave
