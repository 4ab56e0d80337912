#include "core/engine/archive.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/errors.hpp"

namespace yeewave {

bool Archive::agrees(const std::string& name, const std::vector<double>& numbers) {
  std::vector<double> stored = numbers;
  keep(name, stored);
  return std::ranges::equal(numbers, stored,
                            [](double a, double b) { return std::abs(a - b) <= 1e-12 * std::abs(a); });
}

void Archive::refuse(const std::string& name) {
  throw InputError("its `" + name +
                   "` does not fit the scene as this yeewave lays it out; resume with the version that wrote "
                   "it, or run from the start");
}

}  // namespace yeewave
