// The changes that the editor's commands make to a scene.
#pragma once

#include <algorithm>
#include <string_view>

#include "core/view/objects.hpp"

namespace yeewave {

/// A scene with nothing in it but room for waves.
Scene empty_scene();

/// The stem with the first number that none of the objects has after it.
template <class Object>
std::string unused_name(const std::vector<Object>& objects, std::string_view stem) {
  for (int n = 1;; ++n) {
    std::string name = std::string(stem) + std::to_string(n);
    if (!std::ranges::contains(objects, name, &Object::name)) return name;
  }
}

/// Gives a gaussian that has no bandwidth half of its carrier.
void give_bandwidth(Waveform& waveform);

void remove_objects(Scene& scene, Selection objects);

/// The text of a scene that has only these objects, and the materials that they use.
std::string copy_objects(const Scene& scene, const Selection& objects);
/// Adds the objects of such a text, under names of their own, and returns them. One that would lie on its
/// original is set a little aside. Throws InputError.
Selection paste_objects(Scene& scene, std::string_view text);

/// Moves a shape one place up or down the order in which they cover each other, and returns its new place.
ObjectRef restack(Scene& scene, ObjectRef shape, bool upward);

/// Makes a shape a lattice of 3 by 3, or a point source a row of 4; or takes the copies away again. Throws
/// InputError for other objects.
void toggle_lattice(Scene& scene, ObjectRef object);

/// The material that a shape or the domain is made of, or that the object is; else null.
const Material* material_of(const Scene& scene, ObjectRef object);
/// The same as one of the scene's own, copied from the library if need be. Throws InputError if there is
/// none.
ObjectRef own_material(Scene& scene, ObjectRef object);

}  // namespace yeewave
