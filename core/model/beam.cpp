#include "core/model/beam.hpp"

#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr double kWidths = 3.5;      // to either side of the axis; the field there is 5e-6
constexpr double kCoreWidths = 2.0;  // within these the medium must not change

}  // namespace

Beam::Beam(const Source& source, const Ground& ground)
    : grid_(ground.grid),
      position_(point_within(ground.grid, source, source.position)),
      ahead_(direction(source.angle)),
      waist_(source.waist),
      focus_(source.focus) {
  medium_ = Medium::at(ground, position_);
  const double carrier = hertz(source.waveform.frequency);
  if (!medium_.is_metal()) slowness_ = medium_.wavenumber(grid_, carrier, ahead_).real() / (kTwoPi * carrier);
  if (!(slowness_ * kLightSpeed > 1e-3))
    refuse(source, "position", "lies in metal, where no beam travels; move it out");
  const double lowest =
      is_pulse(source.waveform) ? std::max(waveform_band(source.waveform, 0.1).x, carrier / 3) : carrier;
  reach_ = std::min(kWidths * width(lowest), length(domain_of(grid_).size()));
  const Vec2 side = reach_ * left_of(ahead_);
  faces_ = faces_along(ground, segment_within(grid_, source, {position_ - side, position_ + side}));
  const double core = kCoreWidths * width(carrier);
  std::erase_if(faces_, [&](const Face& face) {
    if (medium_.fills(ground, face)) return false;
    if (length(face.inner() - position_) > core) return true;
    refuse(source, "position",
           "starts on a line that crosses a material boundary; move it, or narrow its waist");
  });
  if (faces_.empty()) refuse(source, "position", "has no room to start; move it away from the wall");

  double sum = 0;
  for (const Ray& ray : rays(carrier)) sum += ray.weight;
  scale_ = 1 / sum;
  // The rim of a converging beam fires before its middle, and nothing may fire before the waveform does.
  double earliest = 0;
  for (const Face& face : faces_) earliest = std::min(earliest, lag(face.inner()));
  latency_ = -earliest;
}

double Beam::width(double frequency) const {
  const double rayleigh = kPi * frequency * slowness_ * waist_ * waist_;
  return waist_ * std::hypot(1.0, focus_ / rayleigh);
}

std::vector<Beam::Ray> Beam::rays(double frequency) const {
  const double k = kTwoPi * frequency * slowness_;
  const double widest = std::asin(std::min(1.0, 2 * kWidths / (k * waist_)));
  // Close enough that the sum's periodic copies of the beam miss the source's line.
  const int count =
      32 + static_cast<int>(std::min(k * widest * (reach_ + std::abs(focus_) * std::sin(widest)), 4096.0));
  std::vector<Ray> result;
  for (int n = 0; n < count; ++n) {
    const double angle = widest * ((2 * n + 1.0) / count - 1);
    const Vec2 heading = rotated(ahead_, {std::cos(angle), std::sin(angle)});
    const Complex exact = medium_.wavenumber(grid_, frequency, heading);
    const double across = exact.real() * std::sin(angle) * waist_ / 2;
    result.push_back({heading, exact, std::exp(-across * across) * k * std::cos(angle) * widest / count});
  }
  return result;
}

Incident Beam::wave(double frequency) const {
  const Vec2 focus = position_ + focus_ * ahead_;
  const double turn =
      medium_.wavenumber(grid_, frequency, ahead_).real() * focus_ + kTwoPi * frequency * latency_;
  return [focus, at_focus = std::polar(scale_, -turn), all = rays(frequency)](Vec2 point) {
    Complex sum = 0;
    for (const Ray& ray : all)
      sum += ray.weight * std::exp(Complex{0, -1} * ray.k * dot(ray.heading, point - focus));
    return at_focus * sum;
  };
}

/// By the wave front's curvature, which is a circle round the focus only far from it.
double Beam::lag(Vec2 point) const {
  const double across = cross(ahead_, point - position_);
  const double spread = waist_ / (reach_ / kWidths);
  const double radius = std::abs(focus_) / std::max(1 - spread * spread, 1e-9);
  const double sag = focus_ == 0 ? 0 : std::copysign(std::hypot(radius, across) - radius, focus_);
  return latency_ + slowness_ * (dot(point - position_, ahead_) - sag);
}

Emitter beam_emitter(const Source& source, const Ground& ground) {
  const Beam beam(source, ground);
  return one_way_emitter(
      source, ground, beam.faces(), [&](double frequency) { return beam.wave(frequency); },
      [&](Vec2 point) { return beam.lag(point); });
}

}  // namespace yeewave
