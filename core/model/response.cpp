#include "core/model/response.hpp"

namespace yeewave {
namespace {

using Pole = std::array<double, kPoleCoefficients>;

/// P'' + γ P' + ω² P = s E by the trapezoidal rule. Rates are in radians a step.
Pole oscillator(double strength, double resonance, double damping) {
  const double stiffness = resonance * resonance / 4;
  const double divisor = 1 + damping / 2 + stiffness;
  return {2 / divisor, (damping + 2 * stiffness) / divisor, 2 * stiffness / divisor, strength / 4 / divisor};
}

/// τ P' + P = Δε E, with τ in steps. It has no current to carry.
Pole relaxation(double delta, double tau) { return {0, 1, 1 / (tau + 0.5), delta / (2 * tau + 1)}; }

void add_poles(std::vector<Pole>& poles, const Material& material, double weight, double dt) {
  const double rate = kTwoPi * dt;
  for (const DebyePole& p : material.debye) poles.push_back(relaxation(weight * p.delta, p.tau / dt));
  for (const DrudePole& p : material.drude) {
    const double plasma = rate * p.plasma;
    poles.push_back(oscillator(weight * plasma * plasma, 0, rate * p.damping));
  }
  for (const LorentzPole& p : material.lorentz) {
    const double resonance = rate * p.resonance;
    poles.push_back(oscillator(weight * p.delta * resonance * resonance, resonance, rate * p.damping));
  }
}

/// Above this the poles no longer make the permittivity negative.
double plasma_frequency(const Material& material) {
  double square = 0;
  for (const DrudePole& p : material.drude) square += p.plasma * p.plasma;
  for (const LorentzPole& p : material.lorentz) square += p.resonance * p.resonance * (1 + p.delta);
  return std::sqrt(square);
}

}  // namespace

Complex Response::admittance(double turn) const {
  const Complex half = std::polar(1.0, turn / 2);
  const Complex change{0, 2 * half.imag()};
  const double sum = 2 * half.real();
  Complex result = change / coefficient + loss / half;
  for (const Pole& p : poles) {
    const Complex divisor = 1.0 + (p[kPoleRestoring] / change - p[kPoleCarry] / sum) / half;
    result += p[kPoleStrength] * (sum / divisor - change);
  }
  return result;
}

bool Response::is_like(const Response& other) const {
  const auto near = [](double a, double b) { return std::abs(a - b) <= 1e-5 * std::abs(a); };
  const auto same_pole = [&](const Pole& a, const Pole& b) {
    return std::equal(a.begin(), a.end(), b.begin(), near);
  };
  return near(coefficient, other.coefficient) && near(loss, other.loss) &&
         std::ranges::equal(poles, other.poles, same_pole);
}

double Mixer::constant_of(int place, const Material& material) const {
  return is_electric(place) ? material.epsilon_infinity() : material.mu;
}

Mixer::Means Mixer::means(int place, std::span<const Part> parts) const {
  Means sum;
  for (const Part& part : parts) {
    if (materials_[part.medium].pec) continue;
    const double constant = constant_of(place, materials_[part.medium]);
    sum.share += part.fraction;
    sum.direct += part.fraction * constant;
    sum.inverse += part.fraction / constant;
  }
  if (sum.share == 0) return {0, 1, 1};
  return {sum.share, sum.direct / sum.share, sum.inverse / sum.share};
}

Response Mixer::response(int place, std::span<const Part> parts, const Slant& slant, double damping) const {
  const Means mean = means(place, parts);
  // An x edge holds a y component. Across a border the media are in series, and along it side by side.
  const double across = place == kNode || parts.size() == 1 ? 0 : place == kEdgeX ? slant.yy : slant.xx;
  const double constant =
      across == 0 ? mean.direct : 1 / (across * mean.inverse + (1 - across) / mean.direct);
  const double scale = grid_.vacuum_coefficient(place);
  Response response;
  double implicit = 0;
  for (const Part& part : parts) {
    const Material& material = materials_[part.medium];
    if (!is_electric(place) || material.pec || (material.conductivity == 0 && !material.has_poles()))
      continue;
    // How much the mean changes with this medium's permittivity.
    const double weight =
        part.fraction / mean.share * constant * constant *
        (across / std::pow(material.epsilon_infinity(), 2) + (1 - across) / std::pow(mean.direct, 2));
    const double rate = material.conductivity / kEpsilon0 + damping * kTwoPi * plasma_frequency(material);
    implicit += weight * rate * grid_.dt / 2;
    add_poles(response.poles, material, weight, grid_.dt);
  }
  response.loss = 2 * implicit / scale;
  for (Pole& pole : response.poles) {
    implicit += pole[kPoleStrength];
    pole[kPoleStrength] /= scale;
  }
  // The margin keeps a strong metal passive when its coefficients are rounded to float.
  response.coefficient = scale / (constant + implicit * (1 + 4e-7));
  return response;
}

double Mixer::coupling(std::span<const Part> parts, const Slant& slant,
                       const std::array<double, 4>& edges) const {
  const Means mean = means(kEdgeX, parts);
  const double weight =
      std::sqrt(grid_.vacuum_coefficient(kEdgeY)) * slant.xy * (1 / mean.direct - mean.inverse) / 4;
  // Each node's part of the energy, a quadratic form in its four differences, is positive below this.
  const double limit = 0.99 / std::sqrt(4 * (1 / edges[0] + 1 / edges[1]) * (1 / edges[2] + 1 / edges[3]));
  return std::clamp(weight, -limit, limit);
}

}  // namespace yeewave
