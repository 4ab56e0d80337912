#include "core/model/tridiagonal.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace yeewave {
namespace {

TEST(Tridiagonal, ALossyChainHasSinesForModes) {
  constexpr int kSize = 200;
  const Complex own{0.3, -0.1};
  const Complex coupling{1, 0.2};
  const Tridiagonal chain{std::vector(kSize, own), std::vector(kSize - 1, coupling)};
  std::vector<Complex> values = chain.eigenvalues();
  std::ranges::sort(values, [](Complex a, Complex b) { return a.real() > b.real(); });
  const double turn = kPi / (kSize + 1);
  for (int n = 0; n < kSize; ++n)
    EXPECT_LT(std::abs(values[n] - own - 2.0 * coupling * std::cos((n + 1) * turn)), 1e-11);
  const std::vector<Complex> second = chain.eigenvector(values[1], {});
  for (int n = 0; n < kSize; ++n)
    EXPECT_NEAR(std::abs(second[n]), std::sqrt(2.0 / (kSize + 1)) * std::abs(std::sin(2 * (n + 1) * turn)),
                1e-9);
}

TEST(Tridiagonal, EqualEigenvaluesGetOrthogonalVectors) {
  const Tridiagonal twins{{0, 0, 0, 0}, {1, 0, 1}};
  const std::vector<Complex> first = twins.eigenvector(1, {});
  const std::vector<Complex> second = twins.eigenvector(1, {first});
  EXPECT_LT(std::abs(first[0] * second[0] + first[2] * second[2]), 1e-9);
  EXPECT_LT(std::abs(second[0] - second[1]) + std::abs(second[2] - second[3]), 1e-9);
}

}  // namespace
}  // namespace yeewave
