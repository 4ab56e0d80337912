#pragma once

#include <optional>

#include "core/analysis/launched.hpp"
#include "core/analysis/results.hpp"
#include "core/engine/summation.hpp"

namespace yeewave {

/// Keeps the sums of a model's gauges on a device, and reads their monitors from them.
class Spectra {
 public:
  /// At step zero.
  explicit Spectra(std::shared_ptr<const Model> model);

  /// Tells a device what to sum, from zero.
  void attach(Backend& backend) const;
  /// The most steps that a batch from `step` may take.
  Index room(Index step) const;
  Sampling sampling(Index first, int steps) const;
  /// Due before each batch, and after the last.
  void reach(Backend& backend, Index step);
  bool is_steady() const { return !summation_ || summation_->is_steady(); }

  /// Carries on with an edited model, which the device already has. `start` is the step at which all of its
  /// sources started, if they did so together.
  void edit(Backend& backend, std::shared_ptr<const Model> model, Index step, std::optional<Index> start);
  /// Fills in the gauges' entries of `results.monitors`.
  void report(Backend& backend, Index step, Results& results);
  /// Hands the device's sums, or those that it is to load, to and from the archive.
  void keep(Archive& archive, Index step, std::vector<float>& sums);

 private:
  void carry_sums(Backend& backend, const Spectra& earlier);

  std::shared_ptr<const Model> model_;
  Launched launched_;
  /// Of all gauges in turn.
  std::vector<double> frequencies_;
  Index sites_ = 0;
  /// None where nothing is summed.
  std::unique_ptr<Summation> summation_;
  /// By gauge: whether an edit has left it without a result.
  std::vector<bool> spoilt_;
};

/// Whether two models have the same field, whatever they measure of it.
bool has_same_field(const Model& a, const Model& b);

}  // namespace yeewave
