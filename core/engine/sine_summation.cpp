#include <fmt/format.h>

#include "core/engine/summation.hpp"
#include "core/model/ending.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kPeriods = 3;
constexpr double kSteadyChange = 2e-3;
/// Of the field's peak. A monitor that sees less is judged against this, or its noise would never settle.
constexpr double kFaint = 1e-2;

class SineSummation final : public Summation {
 public:
  SineSummation(const Model& model, Index start, Index from)
      : ending_(ending_of(model)),
        frequency_(hertz(model.excitation->waveform.frequency)),
        turn_(kTwoPi * frequency_ * model.grid.dt),
        spacing_(model.excitation->sample_spacing(frequency_, model.grid.dt)),
        scale_(1.0 / model.excitation->spectrum(frequency_)),
        start_(start),
        from_(from) {
    // The least-squares fit of a sine under a Hann window. It equals the mean over whole periods, although
    // a period is no whole number of steps, and the window keeps other frequencies out.
    weights_.resize(static_cast<std::size_t>(std::ceil(kPeriods * kTwoPi / turn_ / spacing_)));
    const auto count = static_cast<double>(weights_.size());
    const auto hann = [&](std::size_t n) {
      return std::pow(std::sin(kPi * (static_cast<double>(n) + 0.5) / count), 2);
    };
    const auto phasor = [&](std::size_t n) {
      return std::polar(1.0, -turn_ * spacing_ * static_cast<double>(n + 1));
    };
    Complex image = 0;
    for (std::size_t n = 0; n < weights_.size(); ++n) image += hann(n) * phasor(n) * phasor(n);
    for (std::size_t n = 0; n < weights_.size(); ++n) {
      weights_[n] = 2 * hann(n) * (count / 2 * phasor(n) - image * std::conj(phasor(n))) /
                    (count * count / 4 - std::norm(image));
    }
    open_window(from, std::max(from, start + ending_.sources_settle));
  }

  Index next_look() const override { return opens_ + length(); }
  int spacing() const override { return spacing_; }

  bool look(Backend& backend) override {
    std::vector<float> sums = backend.sums();
    double size = 0;
    double change = 0;
    for (std::size_t n = 0; n < sums_.size(); ++n) {
      size += std::pow(sums[n], 2);
      change += std::pow(sums[n] - sums_[n], 2);
    }
    const double faint =
        std::pow(kFaint * backend.energy_and_peak()[1], 2) * static_cast<double>(sums.size()) / 2;
    if (!sums_.empty()) change_ = change == 0 ? 0 : std::sqrt(change / std::max(size, faint));
    sums_ = std::move(sums);
    // Where the wave may not have arrived yet, a field that does not change proves nothing.
    has_arrived_ =
        size > faint || opens_ >= std::max(from_, start_ + ending_.sources_settle) + ending_.crossing;
    // Windows thin out as the run goes on, since each ends in a copy from the device.
    const Index now = next_look();
    open_window(now, now + std::max<Index>((now - from_) / 8 - length(), 0) / spacing_ * spacing_);
    return true;
  }

  Sampling sampling(Index first, int steps, const std::vector<double>& frequencies) const override {
    Sampling sampling;
    const Index skipped = std::max<Index>(first - opens_, 0) / spacing_;
    for (Index step = opens_ + (skipped + 1) * spacing_; step <= first + steps; step += spacing_)
      sampling.after.push_back(static_cast<int>(step - first));
    const Complex opening = std::polar(1.0, -turn_ * static_cast<double>(opens_ - start_));
    for (std::size_t f = 0; f < frequencies.size(); ++f) {
      for (Index n = 0; n < std::ssize(sampling.after); ++n) sampling.add(opening * weights_[skipped + n]);
    }
    return sampling;
  }

  Harvest harvest(Backend& /*backend*/, Index /*step*/) const override {
    Harvest harvest{sums_, [this](double /*frequency*/) { return scale_; }};
    if (is_steady()) return harvest;
    const std::string fault =
        sums_.empty() ? "the spectra are NaN until the sine has run for some periods"
        : change_ > kSteadyChange && change_ < Box::kFar
            ? fmt::format("the field is not yet steady, and the spectra still change by {:.2g} of their size",
                          change_)
            : "the field is not yet known to be steady, so the spectra may still change";
    harvest.warning = fault + "; run longer, or leave [run] out to run until it is steady";
    return harvest;
  }

  bool is_steady() const override { return has_arrived_ && change_ <= kSteadyChange; }

  void keep(Archive& archive, Index step, std::size_t sums) override {
    archive.keep("sine/opens", opens_);
    archive.keep("sine/sums", sums_);
    archive.keep("sine/change", change_);
    archive.keep("sine/has_arrived", has_arrived_);
    if (!sums_.empty() && sums_.size() != sums) Archive::refuse("sine/sums");
    // The scene's last step may have moved.
    if (archive.is_restoring() && opens_ >= step) open_window(step, opens_);
  }

 private:
  Index length() const { return std::ssize(weights_) * spacing_; }

  /// The last window that fits before the scene's last step ends on it.
  void open_window(Index now, Index wanted) {
    const Index last = ending_.limit - length();
    opens_ = ending_.scene_gives_limit && last >= now && wanted + length() > last ? last : wanted;
  }

  Ending ending_;
  double frequency_;
  double turn_;
  int spacing_;
  Complex scale_;
  Index start_;
  Index from_;
  std::vector<Complex> weights_;
  /// The window takes its samples after this step.
  Index opens_ = 0;
  /// Of the last whole window, and how far they are from those of the one before.
  std::vector<float> sums_;
  double change_ = Box::kFar;
  bool has_arrived_ = false;
};

}  // namespace

std::unique_ptr<Summation> sine_summation(const Model& model, Index start, Index from) {
  return std::make_unique<SineSummation>(model, start, from);
}

}  // namespace yeewave
