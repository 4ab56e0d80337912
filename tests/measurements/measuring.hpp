// Lengths are in metres, so a wavelength of 1 / f stands for a frequency of f in units of c/a.
#pragma once

#include <gmock/gmock.h>

#include "core/scene/errors.hpp"
#include "tests/validation/analysis.hpp"

namespace yeewave::test {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Measuring : public Validating {
 protected:
  /// The results of a whole run, which must warn of nothing.
  static Results measure(const Scene& scene) {
    Results results = results_of(scene);
    EXPECT_THAT(results.warnings, IsEmpty());
    return results;
  }
};

/// A gaussian's TOML, with both figures in units of c/a.
inline std::string gaussian(double frequency, double bandwidth) {
  return fmt::format(R"({{ type = "gaussian", frequency = {}, bandwidth = {} }})", frequency * kC,
                     bandwidth * kC);
}

inline std::string range(double from, double to, int count) {
  return fmt::format("{{ from = {}, to = {}, count = {} }}", from * kC, to * kC, count);
}

/// The largest distance of any value from one answer.
inline double furthest(const Dataset& data, double answer) {
  return largest_difference(data.values, std::vector(data.values.size(), answer));
}

inline double relative_l2(const std::vector<double>& found, const std::vector<double>& exact) {
  double error = 0;
  double size = 0;
  for (std::size_t n = 0; n < exact.size(); ++n) {
    error += std::pow(found.at(n) - exact[n], 2);
    size += exact[n] * exact[n];
  }
  return std::sqrt(error / size);
}

inline std::string refusal(const Scene& scene) {
  try {
    build_model(scene);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace yeewave::test
