// The keys of a scene that a sweep can vary, and values to begin with.
#pragma once

#include "core/sweep/variation.hpp"
#include "core/view/objects.hpp"

namespace yeewave {

/// The sources, monitors, shapes and materials, then the domain and the run.
Selection sweepable_objects(const Scene& scene);
/// What heads the object's keys: "sources.tx.".
std::string key_prefix(const Scene& scene, ObjectRef object);
/// The paths within an object of the keys that hold one value each: "position.x", "drude.0.plasma".
std::vector<std::string> sweepable_paths(const Scene& scene, ObjectRef object);

/// A range about the present value, or the words that it may hold. A coordinate crosses the domain.
std::string suggested_values(const Scene& scene, ObjectRef object, const std::string& path);
/// The likeliest key of one object; several cross the domain together. With none chosen, a lone transmitter
/// and its probe do so, as a radar does.
std::vector<Variation> suggested_sweep(const Scene& scene, Selection objects);

/// Gives each range its count, unless a list sets it. A key with no values moves as far as the first one
/// does, from where it is now. Throws InputError.
std::vector<Variation> completed(const Scene& scene, std::vector<Variation> variations, std::int64_t count);

}  // namespace yeewave
