#include "core/live/framer.hpp"

#include <algorithm>
#include <utility>

#include "core/engine/pictures.hpp"
#include "core/live/pace.hpp"
#include "core/model/material_map.hpp"

namespace yeewave {
namespace {

/// With fewer pixels to a wavelength, crests beat with the pixels.
constexpr double kLeastPixelsPerWavelength = 2.5;
constexpr double kHalfTurn = 180;

bool would_alias(const Model& model, const Patch& patch) {
  const int stride = window_on(model, patch.region, patch.width, patch.height).stride;
  double index = 0;
  for (const Material& material : model.media.materials)
    index = std::max(index, material.pec ? 0 : std::sqrt(material.epsilon_infinity() * material.mu));
  return stride > 1 &&
         kLeastPixelsPerWavelength * stride * model.cell * index * highest_carrier(model.scene) > kLightSpeed;
}

void check_finite(Simulation& simulation, const Picture& picture) {
  if (std::isfinite(largest_size(picture.values))) return;
  try {
    simulation.norms();
  } catch (const std::exception& error) {
    throw FieldDiverged(error.what());
  }
}

}  // namespace

void Framer::touch() {
  scale_.forget_peak();
  flow_scale_.forget_peak();
  exposure_.forget();
  monitors_step_ = -1;
}

void Framer::start_over() {
  const Look look = look_;
  *this = {};
  look_ = look;
}

Patch Framer::patch(const Simulation& simulation) const {
  const Box domain = simulation.scene().domain.box();
  const Box region = overlap(domain, look_.patch.region);
  return {region.empty() ? domain : region, look_.patch.width, look_.patch.height};
}

Quantity Framer::quantity(const Simulation& simulation) const {
  const Quantity wanted = look_.subject.quantity;
  return wanted == Quantity::field && would_alias(*simulation.model(), patch(simulation))
             ? Quantity::intensity
             : wanted;
}

void Framer::run(Simulation& simulation, std::int64_t steps, const Advance& advance) {
  if (look_.subject.has_arrows || quantity(simulation) == Quantity::intensity)
    return exposure_.run(simulation, patch(simulation), steps, advance);
  exposure_ = {};
  advance(steps);
}

Legend Framer::read_monitor(Simulation& simulation, Picture& picture) {
  const Subject& subject = look_.subject;
  if (std::exchange(monitors_step_, simulation.step()) != simulation.step()) {
    monitors_ = simulation.results().monitors;
    std::erase_if(monitors_, [](const MonitorResult& each) {
      return each.type != MonitorType::field || each.datasets.empty();
    });
  }
  if (monitors_.empty()) {
    std::ranges::fill(picture.values, 0);
    return {.quantity = subject.quantity, .caption = "This view needs a source and a field monitor"};
  }
  const auto named = std::ranges::find(monitors_, subject.monitor, &MonitorResult::name);
  const MonitorResult& monitor = named == monitors_.end() ? monitors_.front() : *named;
  const auto count = std::ssize(monitor["frequency"].values);
  return to_phasors(picture, monitor, (subject.frequency % count + count) % count, subject.quantity);
}

Frame Framer::unscaled(Simulation& simulation) {
  const Patch seen = patch(simulation);
  Frame frame{.legend = {quantity(simulation)}};
  const Quantity shown = frame.legend.quantity;
  frame.picture = shown == Quantity::intensity
                      ? intensity_of(*exposure_.collect(simulation, seen))
                      : simulation.picture(look_.subject.component, seen.region, seen.width, seen.height);
  check_finite(simulation, frame.picture);
  if (shown != look_.subject.quantity)
    frame.legend.caption = "Intensity, since the wave is finer than the pixels";
  if (shown == Quantity::amplitude || shown == Quantity::phase)
    frame.legend = read_monitor(simulation, frame.picture);
  if (shown == Quantity::permittivity) {
    frame.legend = to_permittivity(frame.picture, map_materials(*simulation.model()).epsilon,
                                   simulation.scene().domain.box(), simulation.summary().cells);
  }
  return frame;
}

void Framer::add_arrows(Simulation& simulation, Frame& frame, double viewing_seconds) {
  flow_age_ += viewing_seconds;
  const std::shared_ptr<const MeanField> mean = exposure_.collect(simulation, patch(simulation));
  if (std::exchange(flowing_, mean) != mean) {
    Flow flow = flow_of(*mean);
    flow.limit = flow_scale_.follow(flow.limit, std::exchange(flow_age_, 0));
    flow_ = std::make_shared<Flow>(std::move(flow));
  }
  frame.flow = flow_;
}

Frame Framer::frame(Simulation& simulation, double viewing_seconds) {
  const Subject& subject = look_.subject;
  Frame frame = unscaled(simulation);
  const Quantity shown = frame.legend.quantity;
  if (subject.has_arrows) add_arrows(simulation, frame, viewing_seconds);
  if ((frame.flow || shown == Quantity::intensity) && exposure_.is_instant())
    frame.legend.caption = "Not yet averaged over time";
  if (!has_level(shown)) {
    frame.limit = shown == Quantity::phase ? kHalfTurn : colour_limit(largest_size(frame.picture.values));
    return frame;
  }

  // A monitor's amplitude does not swing, and its last frame may be the only one to be seen.
  const std::pair now{shown, frame.picture.component};
  if (std::exchange(scaled_, now) != now || shown == Quantity::amplitude) scale_ = {};
  frame.limit = scale_.follow(crest_level(frame.picture.values), viewing_seconds);
  if (subject.limit && shown == subject.quantity) frame.limit = *subject.limit;
  frame.linear_limit = frame.limit;
  if (subject.in_decibels)
    to_decibels(frame.picture, frame.legend, std::exchange(frame.limit, kDecibelRange));
  return frame;
}

}  // namespace yeewave
