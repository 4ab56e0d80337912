// The keys of an object as a flat list of texts, for a person to read and change.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/view/objects.hpp"

namespace yeewave {

struct Property {
  /// "position.x".
  std::string path;
  /// "Position x".
  std::string title;
  std::string_view help;
  std::string text;
  /// The words that it may hold, if it is a choice.
  std::vector<std::string> choices;
  /// How to write it, where that is not plain: "[{ delta = …, tau = … }]".
  std::string form;
};

/// A source's waveform comes first, since that is what is most often changed.
std::vector<Property> properties(const Scene& scene, ObjectRef object);

/// "waveform.frequency" also takes a vacuum wavelength. Throws InputError.
void set_property(Scene& scene, ObjectRef object, std::string_view path, std::string_view text);

/// "plane_wave", "material", "domain".
std::string object_type(const Scene& scene, ObjectRef object);
/// Its name, or else its type and number.
std::string object_title(const Scene& scene, ObjectRef object);

}  // namespace yeewave
