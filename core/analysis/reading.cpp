#include "core/analysis/reading.hpp"

namespace yeewave {
namespace {

std::vector<Dataset> datasets_of(const Reading& reading) {
  switch (reading.monitor().type) {
    case MonitorType::field: return field_datasets(reading);
    case MonitorType::scattering: return scattering_datasets(reading);
    case MonitorType::mode: return mode_datasets(reading);
    case MonitorType::orders: return orders_datasets(reading);
    case MonitorType::far_field: return far_field_datasets(reading);
    default: return flux_datasets(reading);
  }
}

}  // namespace

Dataset Reading::blank(std::string name, std::string units, const std::vector<const Dataset*>& axes,
                       bool is_complex) const {
  Dataset data{std::move(name), std::move(units), {"frequency"}, {gauge.frequencies.size()}, {}, is_complex};
  std::size_t count = gauge.frequencies.size() * (is_complex ? 2 : 1);
  for (const Dataset* axis : axes) {
    data.axes.push_back(axis->name);
    data.shape.push_back(axis->values.size());
    count *= axis->values.size();
  }
  data.values.assign(count, std::numeric_limits<double>::quiet_NaN());
  return data;
}

Dataset axis_of(const std::string& name, std::string units, std::vector<double> values) {
  return {name, std::move(units), {name}, {values.size()}, std::move(values)};
}

MonitorResult spectral_result(const Reading& reading) {
  const std::vector<double>& frequencies = reading.gauge.frequencies;
  MonitorResult result{reading.monitor().name,
                       reading.monitor().type,
                       {axis_of("frequency", "Hz", frequencies), reading.blank("wavelength", "m")}};
  for (std::size_t f = 0; f < frequencies.size(); ++f)
    result.datasets[1].values[f] = kLightSpeed / frequencies[f];
  for (Dataset& data : datasets_of(reading)) result.datasets.push_back(std::move(data));
  return result;
}

}  // namespace yeewave
