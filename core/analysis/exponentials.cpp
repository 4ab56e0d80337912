#include "core/analysis/exponentials.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace yeewave {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXcd;

constexpr double kLeastEigenvalue = 1e-12;  // of the largest
constexpr Index kAmplitudeSamples = 1000;

/// The lower half of H Hᴴ for the Hankel matrix H of the samples. Each entry follows from the one before it
/// on its diagonal.
Matrix covariance(std::span<const Complex> y, Index order) {
  const Index columns = std::ssize(y) - order + 1;
  Matrix result = Matrix::Zero(order, order);
  for (Index i = 0; i < order; ++i) {
    for (Index n = 0; n < columns; ++n) result(i, 0) += y[i + n] * std::conj(y[n]);
    for (Index j = 1; j <= i; ++j) {
      result(i, j) = result(i - 1, j - 1) - y[i - 1] * std::conj(y[j - 1]) +
                     y[i - 1 + columns] * std::conj(y[j - 1 + columns]);
    }
  }
  return result;
}

Matrix least_squares(const Matrix& a, const Matrix& b) {
  const Matrix adjoint = a.adjoint();
  const Matrix normal = adjoint.lazyProduct(a);
  const Eigen::LDLT<Matrix> factors(normal);
  Matrix result = adjoint.lazyProduct(b);
  for (Index n = 0; n < result.cols(); ++n) result.col(n) = factors.solve(Eigen::VectorXcd(result.col(n)));
  return result;
}

}  // namespace

std::vector<Exponential> fit_exponentials(std::span<const Complex> samples, int order, double noise) {
  const Eigen::SelfAdjointEigenSolver<Matrix> spread(covariance(samples, order));
  const Eigen::VectorXd& powers = spread.eigenvalues();
  const double floor = std::max(kLeastEigenvalue * powers[order - 1],
                                noise * noise * order * static_cast<double>(samples.size()));
  const Index rank = std::min<Index>((powers.array() > floor).count(), order * 3 / 4);
  if (rank == 0) return {};
  const Matrix basis = spread.eigenvectors().rightCols(rank);
  const Eigen::ComplexSchur<Matrix> shift(
      least_squares(basis.topRows(order - 1), basis.bottomRows(order - 1)), false);

  // Each column is scaled to end or start at 1, so that one that grows cannot swamp the rest.
  const Index count = std::min(std::ssize(samples), kAmplitudeSamples);
  Matrix terms(count, rank);
  for (Index k = 0; k < rank; ++k) {
    const Complex rate = std::log(shift.matrixT()(k, k) + 1e-300);
    const Index top = rate.real() > 0 ? count - 1 : 0;
    for (Index n = 0; n < count; ++n) terms(n, k) = std::exp(rate * static_cast<double>(n - top));
  }
  const Matrix amplitudes = least_squares(terms, Eigen::Map<const Matrix>(samples.data(), count, 1));
  std::vector<Exponential> result(rank);
  for (Index k = 0; k < rank; ++k) result[k] = {shift.matrixT()(k, k), amplitudes(k, 0) * terms(0, k)};
  return result;
}

}  // namespace yeewave
