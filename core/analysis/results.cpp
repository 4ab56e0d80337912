#include "core/analysis/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace yeewave {
namespace {

template <class Named>
const Named& named(const std::vector<Named>& list, std::string_view name) {
  const auto found = std::ranges::find_if(list, [&](const Named& n) { return n.name == name; });
  if (found == list.end()) throw std::out_of_range(fmt::format("there is no result named \"{}\"", name));
  return *found;
}

bool is_electric(Polarization polarization, Component component) {
  return (polarization == Polarization::ez) == (component == Component::z);
}

}  // namespace

const Dataset& MonitorResult::operator[](std::string_view dataset) const { return named(datasets, dataset); }

const MonitorResult& Results::operator[](std::string_view monitor) const { return named(monitors, monitor); }

std::string component_name(Polarization polarization, Component component) {
  return {is_electric(polarization, component) ? 'E' : 'H', "zxy"[static_cast<int>(component)]};
}

std::string component_units(Polarization polarization, Component component) {
  return is_electric(polarization, component) ? "V/m" : "A/m";
}

}  // namespace yeewave
