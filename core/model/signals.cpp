#include "core/model/signals.hpp"

#include <Eigen/Eigenvalues>

#include "core/model/parallel.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr int kTaps = 12;
constexpr int kFittedFrequencies = 20;
constexpr double kFittedLevel = 1e-3;

struct Recipe {
  Waveform waveform;
  double phase = 0;
  double dt = 0;
  /// The waveform's own time at sample zero.
  double start = 0;
  /// A column for each filter, whose taps lie `spacing` steps apart.
  std::vector<std::vector<double>> filters{{1}};
  int spacing = 0;

  bool operator==(const Recipe&) const = default;
};

class WaveSignals final : public Signals {
 public:
  explicit WaveSignals(Recipe recipe) : recipe_(std::move(recipe)) {}

  std::unique_ptr<Signals> clone() const override { return std::make_unique<WaveSignals>(*this); }
  bool equals(const Signals& other) const override {
    const auto* same_kind = dynamic_cast<const WaveSignals*>(&other);
    return same_kind != nullptr && same_kind->recipe_ == recipe_;
  }
  int columns() const override { return static_cast<int>(recipe_.filters.size()); }

  void fill(Index first, int count, float* table) override {
    const Index reach = (std::ssize(recipe_.filters[0]) - 1) * recipe_.spacing;
    std::vector<double> wave(count + reach);
    for (Index n = 0; n < std::ssize(wave); ++n) {
      const double time = recipe_.start + static_cast<double>(first - reach + n) * recipe_.dt;
      wave[n] = waveform_value(recipe_.waveform, recipe_.phase, time);
    }
    for (const std::vector<double>& filter : recipe_.filters) {
      for (int n = 0; n < count; ++n) {
        double sum = 0;
        for (Index tap = 0; tap < std::ssize(filter); ++tap)
          sum += filter[tap] * wave[reach + n - tap * recipe_.spacing];
        *table++ = static_cast<float>(sum);
      }
    }
  }

 private:
  Recipe recipe_;
};

std::vector<double> fitted_frequencies(const Waveform& waveform, double dt) {
  if (!is_pulse(waveform)) return {hertz(waveform.frequency)};
  const Vec2 band = waveform_band(waveform, kFittedLevel);
  std::vector<double> frequencies(kFittedFrequencies);
  for (int n = 0; n < kFittedFrequencies; ++n) {
    frequencies[n] = std::lerp(band.x, std::min(band.y, 0.45 / dt), (n + 0.5) / kFittedFrequencies);
  }
  return frequencies;
}

}  // namespace

std::shared_ptr<const Signals> plain_signal(const Source& source, const Grid& grid, int place, double phase) {
  return std::make_shared<WaveSignals>(
      Recipe{source.waveform, phase, grid.dt, (place == kNode ? grid.dt / 2 : 0) - source.delay});
}

Emitter shaped_emitter(const Source& source, const Grid& grid, const std::vector<ShapedSite>& sites,
                       const std::function<std::vector<Complex>(double)>& gains) {
  const std::vector<double> frequencies = fitted_frequencies(source.waveform, grid.dt);
  const Index count = std::ssize(frequencies);
  const int taps = count == 1 ? 2 : kTaps;
  const int spacing = std::max(1, static_cast<int>(1 / (4 * frequencies.back() * grid.dt)));
  const auto weight = [&](Index f) { return std::sqrt(waveform_level(source.waveform, frequencies[f])); };

  // A weighted least-squares fit of each site's gain by a short filter. The eigenvectors of the normal
  // equations are the filters that matter within the band, so only a few columns are needed.
  Eigen::MatrixXcd basis(count, taps);
  for (Index f = 0; f < count; ++f) {
    for (int tap = 0; tap < taps; ++tap) {
      basis(f, tap) = std::polar(weight(f), -kTwoPi * frequencies[f] * tap * spacing * grid.dt);
    }
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> normal(basis.adjoint().lazyProduct(basis).real());
  Recipe recipe{source.waveform, radians(source.phase), grid.dt, -source.delay, {}, spacing};
  std::vector<Eigen::VectorXcd> responses;  // orthonormal
  for (int n = 0; n < taps; ++n) {
    if (normal.eigenvalues()[n] < 1e-8 * normal.eigenvalues()[taps - 1]) continue;
    const Eigen::VectorXd filter = normal.eigenvectors().col(n) / std::sqrt(normal.eigenvalues()[n]);
    recipe.filters.emplace_back(filter.begin(), filter.end());
    responses.emplace_back(basis.lazyProduct(filter.cast<Complex>()));
  }

  std::vector<std::vector<Complex>> gain(count);
  for_each_in_parallel(count, true, [&](Index f) { gain[f] = gains(frequencies[f]); });

  Emitter emitter{.signals = {std::make_shared<WaveSignals>(recipe)},
                  .falls_silent = is_pulse(source.waveform)};
  int longest = 0;
  Eigen::VectorXcd wanted(count);
  for (std::size_t n = 0; n < sites.size(); ++n) {
    const int delay = std::max(0, static_cast<int>(sites[n].lag / grid.dt) - (taps - 1) * spacing / 2);
    const double lead = (delay + (sites[n].site.place == kNode ? 0.5 : 0)) * grid.dt;
    for (Index f = 0; f < count; ++f)
      wanted[f] = gain[f][n] * std::polar(weight(f), kTwoPi * frequencies[f] * lead);
    for (int column = 0; column < std::ssize(responses); ++column) {
      emitter.terms.push_back(
          {sites[n].site, 0, column, delay, source.amplitude * responses[column].dot(wanted).real()});
    }
    longest = std::max(longest, delay);
  }
  emitter.duration = source.delay + waveform_duration(source.waveform) + (longest + taps * spacing) * grid.dt;
  return emitter;
}

}  // namespace yeewave
