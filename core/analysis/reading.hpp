// From a gauge's phasors to its monitor's datasets.
#pragma once

#include "core/analysis/launched.hpp"
#include "core/analysis/results.hpp"

namespace yeewave {

struct Reading {
  const Model& model;
  const Gauge& gauge;
  /// Of the frequencies that have a result. The others stay NaN.
  std::vector<Phasors> phasors;
  Launched& launched;
  std::vector<std::string>& warnings;

  const Monitor& monitor() const { return model.scene.monitors[gauge.monitor]; }
  /// A dataset of NaN that runs along `frequency`, and then along `axes`.
  Dataset blank(std::string name, std::string units, const std::vector<const Dataset*>& axes = {},
                bool is_complex = false) const;
};

/// A dataset that is its own axis.
Dataset axis_of(const std::string& name, std::string units, std::vector<double> values);

MonitorResult spectral_result(const Reading& reading);

// Its cases: the datasets that follow `frequency` and `wavelength`.
std::vector<Dataset> field_datasets(const Reading& reading);
std::vector<Dataset> flux_datasets(const Reading& reading);
std::vector<Dataset> scattering_datasets(const Reading& reading);
std::vector<Dataset> mode_datasets(const Reading& reading);
std::vector<Dataset> orders_datasets(const Reading& reading);
std::vector<Dataset> far_field_datasets(const Reading& reading);

}  // namespace yeewave
