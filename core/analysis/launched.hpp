#pragma once

#include <map>

#include "core/analysis/phasors.hpp"
#include "core/model/model.hpp"

namespace yeewave {

/// The power that a model's sources launch, in W/m.
class Launched {
 public:
  explicit Launched(const Model& model) : model_(&model) {}

  /// The incident power of one-way sources, and what currents deliver against the field in `phasors`.
  double power(const Phasors& phasors);

 private:
  double incident(double frequency) const;

  const Model* model_;
  /// By frequency. It is dear, and does not change as the run goes on.
  std::map<double, double> incident_;
};

/// The power flow of the grid's own plane wave of amplitude 1, in W/m².
Vec2 plane_wave_flow(const Grid& grid, const Medium& medium, double frequency, Vec2 heading);

}  // namespace yeewave
