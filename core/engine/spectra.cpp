#include "core/engine/spectra.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/analysis/reading.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

constexpr double kMostIncoherence = 5e-3;

bool sums_the_same(const Gauge& a, const Gauge& b) {
  return a.frequencies == b.frequencies && a.sites == b.sites;
}

std::string hertz_text(double frequency) { return format_quantity(frequency, Unit::hertz); }

/// What the sources leave wanting in a gauge's results, or nothing.
std::string excitation_fault(const std::optional<Excitation>& excitation, const Gauge& gauge) {
  if (!excitation) return "has NaN, since the scene has no source; add one";
  const Waveform& waveform = excitation->waveform;
  const std::size_t missing = gauge.frequencies.size() - gauge.excited.size();
  if (missing == 0) return {};
  const Vec2 band = waveform_band(waveform, kExcitedLevel);
  return fmt::format("has NaN at {} of its {} frequencies, which the sources do not excite; {}", missing,
                     gauge.frequencies.size(),
                     is_pulse(waveform) ? fmt::format("keep between {} and {}, or widen the pulse's band",
                                                      hertz_text(band.x), hertz_text(band.y))
                                        : fmt::format("ask for the sine's {}, or use a pulse",
                                                      hertz_text(hertz(waveform.frequency))));
}

std::string coherence_fault(const Excitation& excitation, const Gauge& gauge) {
  double worst = 0;
  for (const std::size_t f : gauge.excited)
    worst = std::max(worst, excitation.incoherence(gauge.frequencies[f]));
  if (worst <= kMostIncoherence) return {};
  return fmt::format(
      "may be off by {:.2g} of its field, since so short a pulse cannot keep the sources' phases apart; "
      "use a gaussian of narrower bandwidth",
      worst);
}

}  // namespace

bool has_same_field(const Model& a, const Model& b) {
  return a.cells == b.cells && a.scene.sources == b.scene.sources;
}

Spectra::Spectra(std::shared_ptr<const Model> model)
    : model_(std::move(model)), launched_(*model_), spoilt_(model_->gauges.size()) {
  for (const Gauge& gauge : model_->gauges) {
    for (const std::size_t f : gauge.excited) frequencies_.push_back(gauge.frequencies[f]);
    if (!gauge.excited.empty()) sites_ += std::ssize(gauge.sites);
  }
  if (frequencies_.empty()) return;
  summation_ = is_pulse(model_->excitation->waveform) ? pulse_summation(*model_, frequencies_)
                                                      : sine_summation(*model_, 0, 0);
}

void Spectra::attach(Backend& backend) const {
  std::vector<SpectrumRequest> requests;
  for (const Gauge& gauge : model_->gauges) {
    if (!gauge.excited.empty()) requests.push_back({gauge.sites, static_cast<int>(gauge.excited.size())});
  }
  backend.replace_spectra(requests);
}

Index Spectra::room(Index step) const {
  if (!summation_) return std::numeric_limits<Index>::max();
  const Index spacing = summation_->spacing();
  const Index samples = samples_per_batch(sites_ + 2 * std::ssize(frequencies_));
  return std::min(summation_->next_look() - step, samples * spacing - step % spacing);
}

Sampling Spectra::sampling(Index first, int steps) const {
  return summation_ ? summation_->sampling(first, steps, frequencies_) : Sampling{};
}

void Spectra::reach(Backend& backend, Index step) {
  if (summation_ && step == summation_->next_look() && summation_->look(backend)) attach(backend);
}

void Spectra::carry_sums(Backend& backend, const Spectra& earlier) {
  const std::vector<float> old = backend.sums();
  State state{backend.values()};
  for (std::size_t n = 0; n < spoilt_.size(); ++n) {
    const Gauge& gauge = model_->gauges[n];
    auto from = old.begin();
    for (std::size_t k = 0; k < earlier.spoilt_.size() && spoilt_[n];
         from += earlier.model_->gauges[k++].sums()) {
      if (earlier.spoilt_[k] || !sums_the_same(earlier.model_->gauges[k], gauge)) continue;
      state.sums.insert(state.sums.end(), from, from + gauge.sums());
      spoilt_[n] = false;
    }
    if (spoilt_[n]) state.sums.resize(state.sums.size() + gauge.sums());
  }
  attach(backend);
  backend.load(state);
}

void Spectra::edit(Backend& backend, std::shared_ptr<const Model> model, Index step,
                   std::optional<Index> start) {
  Spectra earlier = std::exchange(*this, Spectra(std::move(model)));
  if (step == 0 || !summation_) return attach(backend);
  const bool keeps_field = earlier.summation_ && has_same_field(*earlier.model_, *model_);
  const std::vector<Gauge>& were = earlier.model_->gauges;
  if (keeps_field && std::ranges::equal(were, model_->gauges, sums_the_same)) {
    summation_ = std::move(earlier.summation_);
    spoilt_ = earlier.spoilt_;
    return;
  }
  // A steady state can be measured afresh. A pulse's integral needs the whole run.
  const bool is_sine = !is_pulse(model_->excitation->waveform);
  spoilt_.assign(spoilt_.size(), !(is_sine && start));
  if (keeps_field && !is_sine) {
    summation_ = std::move(earlier.summation_);
    return carry_sums(backend, earlier);
  }
  summation_ = is_sine && start ? sine_summation(*model_, *start, step) : nullptr;
  attach(backend);
}

void Spectra::keep(Archive& archive, Index step, std::vector<float>& sums) {
  if (!summation_) return;
  if (!archive.agrees("spectra/spacing", {static_cast<double>(summation_->spacing())}))
    Archive::refuse("spectra/spacing");
  const std::size_t count = sums.size();
  archive.hand("spectra/sums", sums, count);
  summation_->keep(archive, step, count);
}

void Spectra::report(Backend& backend, Index step, Results& results) {
  const Model& model = *model_;
  const Harvest harvest = summation_ ? summation_->harvest(backend, step) : Harvest{};
  if (!harvest.warning.empty()) results.warnings.push_back(harvest.warning);
  std::size_t first = 0;
  for (std::size_t n = 0; n < model.gauges.size(); first += model.gauges[n++].sums()) {
    const Gauge& gauge = model.gauges[n];
    Reading reading{model, gauge, {}, launched_, results.warnings};
    const std::size_t size = 2 * gauge.sites.size();
    for (std::size_t k = 0; k < gauge.excited.size() && !spoilt_[n] && !harvest.sums.empty(); ++k) {
      const std::size_t f = gauge.excited[k];
      reading.phasors.emplace_back(gauge, f, std::span(harvest.sums).subspan(first + k * size, size),
                                   model.unit * harvest.scale(gauge.frequencies[f]), model.grid.dt);
    }
    const auto warn = [&](const std::string& fault) {
      if (!fault.empty()) results.warnings.push_back(label(reading.monitor()) + " " + fault);
    };
    warn(spoilt_[n] ? "has NaN, since the scene changed during the run; reset the run to measure it"
                    : excitation_fault(model.excitation, gauge));
    if (!reading.phasors.empty()) warn(coherence_fault(*model.excitation, gauge));
    results.monitors[gauge.monitor] = spectral_result(reading);
  }
}

}  // namespace yeewave
