// Checks that also print what they measured, which docs/validation.md quotes.
#pragma once

#include <fmt/format.h>

#include <map>
#include <utility>

#include "tests/support/on_device.hpp"

namespace yeewave::test {

class Validating : public OnDevice {
 protected:
  /// The largest error under each name is printed when the test ends.
  static void expect_within(const std::string& what, double error, double tolerance) {
    EXPECT_LE(std::abs(error), tolerance) << what;
    worst_[what] = std::max(worst_[what], std::pair(std::abs(error), tolerance));
  }

  void TearDown() override {
    for (const auto& [what, worst] : std::exchange(worst_, {}))
      fmt::print("  {}: {:.2e} (within {:g})\n", what, worst.first, worst.second);
  }

 private:
  static inline std::map<std::string, std::pair<double, double>> worst_;
};

}  // namespace yeewave::test
