// What the engine asks of a device. A back end knows cells, injections, taps and spectra, and nothing of
// shapes, beams or flux.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/model/model.hpp"

namespace yeewave {

/// Currents into sites, each a sum over the waveform table.
struct Injections {
  /// Sorted, and each once; so are taps.
  std::vector<Site> sites;
  /// Site n has summands [starts[n], starts[n + 1]).
  std::vector<int> starts{0};
  std::vector<Summand> summands;
};

/// Sites whose values are summed against phasors.
struct SpectrumRequest {
  std::vector<Site> sites;
  int frequencies = 0;
};

/// When, within a batch, the spectra take samples, and what each is multiplied by.
struct Sampling {
  /// Counts of steps into the batch, rising and above zero.
  std::vector<int> after;
  /// [frequency][sample][re, im], the frequencies of all requests in turn.
  std::vector<float> phasors;

  void add(Complex phasor) {
    phasors.insert(phasors.end(), {static_cast<float>(phasor.real()), static_cast<float>(phasor.imag())});
  }
};

/// All that a device holds of a run, whatever its tiling.
struct State {
  /// As the model's Layout says.
  std::vector<float> values;
  /// [frequency][re, im][site] for each request in turn.
  std::vector<float> sums;
};

/// Nodes [from, to), averaged over squares of `stride` nodes.
struct Window {
  std::array<int, 2> from{};
  std::array<int, 2> to{};
  int stride = 1;

  bool operator==(const Window&) const = default;
  int pixels(int axis) const { return (to[axis] - from[axis] + stride - 1) / stride; }
};

/// Fields are stored values here; Grid and Model have the scales.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Takes a model on the same grid, keeping the fields and the absorber's memory. If its poles lie
  /// otherwise, they start from rest.
  virtual void replace_model(std::shared_ptr<const Model> model) = 0;
  virtual void replace_ports(const Injections& injections, const std::vector<Site>& taps) = 0;
  /// The sums start from zero.
  virtual void replace_spectra(const std::vector<SpectrumRequest>& requests) = 0;

  /// Starts a batch of steps, and may return before it is done.
  virtual void advance(int steps, std::span<const float> table, const Sampling& sampling) = 0;
  /// Works out the next step without taking it, for samples() and for pictures of the edges.
  virtual void look_ahead(std::span<const float> table) = 0;
  /// Waits for the last batch or look ahead, and gives its taps as [tap][step].
  virtual std::vector<float> samples() = 0;

  /// A place's values at the nodes. An edge needs look_ahead() first.
  virtual std::vector<float> picture(int place, const Window& window) = 0;
  /// Moves the running means of the node's field times each place's towards their present values, by
  /// `weight`. Another window than the last starts afresh. It needs look_ahead() first.
  virtual void blend(const Window& window, float weight) = 0;
  /// Those means, as [place][pixel]; empty if there are none.
  virtual std::vector<float> means(const Window& window) = 0;
  /// The sum of field² / coefficient over the domain, and the largest node.
  virtual std::array<double, 2> energy_and_peak() = 0;

  virtual std::vector<float> values() = 0;
  virtual std::vector<float> sums() = 0;
  /// An empty part is set to zero.
  virtual void load(const State& state) = 0;
};

}  // namespace yeewave
