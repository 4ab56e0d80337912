// New objects, from the places that the pointer went through.
#pragma once

#include <span>
#include <variant>

#include "core/view/objects.hpp"
#include "core/view/snap.hpp"

namespace yeewave {

/// What a sketch is to become.
struct Motif {
  std::variant<ShapeType, SourceType, MonitorType> type;
  /// For a path: a thin metal one that follows the pointer.
  bool is_wall = false;
};

/// How it is drawn: at one place, between two, corner by corner, or through every place on the way.
enum class Stroke { click, drag, corners, freehand };
Stroke stroke_of(const Motif& motif);

/// Adds an object under a name that is not in use. A source takes after the scene's last, or else has a wave
/// that suits the domain and the grid; a monitor listens where the sources send; a shape is of the latest
/// dielectric. Unless it is a click, `places` holds two different places or more.
ObjectRef add_sketch(Scene& scene, const Motif& motif, std::span<const Vec2> places, const Snap& snap);

/// Adds a picture of this shape (width over height) in the middle of the domain.
ObjectRef add_image(Scene& scene, const std::filesystem::path& file, double aspect);

/// Adds a plain dielectric.
ObjectRef add_material(Scene& scene);

/// Turns sines into pulses about the same carrier, and widens the monitors that listened to that one
/// frequency.
void make_pulsed(Scene& scene);

}  // namespace yeewave
