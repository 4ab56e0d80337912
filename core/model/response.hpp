// From the materials in a cell to the coefficients of its update.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/model/coverage.hpp"

namespace yeewave {

/// How one place answers its drive, in the terms of update.h. All zero is `pec`.
struct Response {
  double coefficient = 0;
  double loss = 0;
  std::vector<std::array<double, kPoleCoefficients>> poles;

  /// The drive over the field, for a wave that turns by `turn` radians a step. It is the update's own
  /// answer, so what is built on it solves the grid's equations exactly.
  Complex admittance(double turn) const;
  bool is_like(const Response& other) const;
  bool is_lossless_dielectric() const { return coefficient > 0 && loss == 0 && poles.empty(); }
};

class Mixer {
 public:
  Mixer(const Grid& grid, const std::vector<Material>& materials) : grid_(grid), materials_(materials) {}

  /// The subpixel mean of the parts that are not `pec`. `damping` is an extra conductivity of media with
  /// poles, as a rate in units of their plasma frequency.
  Response response(int place, std::span<const Part> parts, const Slant& slant, double damping = 0) const;

  /// The off-diagonal term at a node, limited so that the operator stays positive. `edges` are the
  /// coefficients to its left, right, bottom and top.
  double coupling(std::span<const Part> parts, const Slant& slant, const std::array<double, 4>& edges) const;

  bool is_electric(int place) const { return (place != kNode) == grid_.electric_edges(); }

 private:
  struct Means {
    double share = 0;
    double direct = 0;
    double inverse = 0;
  };
  double constant_of(int place, const Material& material) const;
  Means means(int place, std::span<const Part> parts) const;

  const Grid& grid_;
  const std::vector<Material>& materials_;
};

}  // namespace yeewave
