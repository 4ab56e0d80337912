#include "core/model/tridiagonal.hpp"

#include <numeric>
#include <stdexcept>

namespace yeewave {
namespace {

/// One implicit QR step on rows [low, high] with Wilkinson's shift, by complex orthogonal rotations.
void sweep(std::vector<Complex>& d, std::vector<Complex>& e, std::size_t low, std::size_t high) {
  const Complex gap = (d[high - 1] - d[high]) / 2.0;
  const Complex square = e[high - 1] * e[high - 1];
  const Complex root = std::sqrt(gap * gap + square);
  Complex lead =
      d[low] - d[high] + square / (std::norm(gap + root) > std::norm(gap - root) ? gap + root : gap - root);
  Complex bulge = e[low];
  for (std::size_t k = low; k < high; ++k) {
    const Complex radius = std::sqrt(lead * lead + bulge * bulge);
    const Complex inverse = std::conj(radius) / std::norm(radius);
    const Complex c = lead * inverse;
    const Complex s = bulge * inverse;
    if (k > low) e[k - 1] = radius;
    const Complex rise = d[k + 1] - d[k];
    const Complex moved = s * (s * rise + 2.0 * c * e[k]);
    d[k] += moved;
    d[k + 1] -= moved;
    lead = e[k] = c * s * rise + (c * c - s * s) * e[k];
    if (k + 1 == high) break;
    bulge = s * e[k + 1];
    e[k + 1] *= c;
  }
}

Complex product(const std::vector<Complex>& a, const std::vector<Complex>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), Complex{});
}

}  // namespace

std::vector<Complex> Tridiagonal::eigenvalues() const {
  std::vector<Complex> d = diagonal;
  std::vector<Complex> e = beside;
  const auto is_coupled = [&](std::size_t n) {
    return std::norm(e[n]) > 1e-30 * (std::norm(d[n]) + std::norm(d[n + 1]));
  };
  std::size_t sweeps_left = 50 * d.size();
  for (std::size_t high = d.size(); high-- > 1;) {
    while (is_coupled(high - 1)) {
      if (sweeps_left-- == 0)
        throw std::runtime_error("the mode solver did not converge; change `cell` a little");
      std::size_t low = high - 1;
      while (low > 0 && is_coupled(low - 1)) --low;
      sweep(d, e, low, high);
    }
  }
  return d;
}

std::vector<Complex> Tridiagonal::eigenvector(Complex value,
                                              const std::vector<std::vector<Complex>>& earlier) const {
  // Inverse iteration. The shift is a little off, so that no pivot vanishes.
  const Complex shift = value + Complex{0, 1e-11};
  const std::size_t size = diagonal.size();
  std::vector<Complex> pivots(size);
  std::vector<Complex> v(size);
  for (std::size_t n = 0; n < size; ++n) {
    pivots[n] = diagonal[n] - shift - (n > 0 ? beside[n - 1] * beside[n - 1] / pivots[n - 1] : 0.0);
    v[n] = 1 + std::sin(static_cast<double>(n * (n + earlier.size())));
  }
  for (int round = 0; round < 3; ++round) {
    for (std::size_t n = 1; n < size; ++n) v[n] -= beside[n - 1] / pivots[n - 1] * v[n - 1];
    for (std::size_t n = size; n-- > 0;)
      v[n] = (v[n] - (n + 1 < size ? beside[n] * v[n + 1] : 0.0)) / pivots[n];
    for (const std::vector<Complex>& other : earlier) {
      const Complex shared = product(other, v);
      for (std::size_t n = 0; n < size; ++n) v[n] -= shared * other[n];
    }
    const Complex scale = 1.0 / std::sqrt(product(v, v));
    for (Complex& entry : v) entry *= scale;
  }
  return v;
}

}  // namespace yeewave
