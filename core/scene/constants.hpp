#pragma once

#include <complex>
#include <numbers>

namespace yeewave {

using Complex = std::complex<double>;

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kTwoPi = 2 * kPi;
inline constexpr double kLightSpeed = 299792458.0;  // m/s
inline constexpr double kMu0 = 1.25663706212e-6;    // H/m
inline constexpr double kEpsilon0 = 1 / (kMu0 * kLightSpeed * kLightSpeed);
inline constexpr double kImpedance0 = kMu0 * kLightSpeed;

}  // namespace yeewave
