#pragma once

#include <vector>

#include "core/scene/constants.hpp"

namespace yeewave {

/// A complex symmetric matrix, which loss and metals keep from being Hermitian. A dense solver would take
/// time as the cube of its size, at each frequency.
struct Tridiagonal {
  std::vector<Complex> diagonal;
  /// Entry n couples n and n + 1.
  std::vector<Complex> beside;

  std::vector<Complex> eigenvalues() const;
  /// Scaled so that the sum of its squares is 1, and orthogonal to `earlier`, which parts equal eigenvalues.
  std::vector<Complex> eigenvector(Complex value, const std::vector<std::vector<Complex>>& earlier) const;
};

}  // namespace yeewave
