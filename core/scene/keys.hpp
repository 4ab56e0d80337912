// The keys of a scene, each declared once. Reading, writing, checking and editing all work from these.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "core/scene/limits.hpp"
#include "core/scene/scene.hpp"
#include "core/scene/units.hpp"

namespace yeewave {

struct Range {
  double low = -limits::kMagnitude;
  double high = limits::kMagnitude;
  /// The ends themselves are refused.
  bool is_open = false;
  /// Why, where that is not plain.
  std::string_view reason;
};

using Sides = std::array<Boundary, 2>;
using Boundaries = std::array<Sides, 2>;

/// One key of one object. It points into the object, and its default is what a new object holds there.
struct Field {
  using Target =
      std::variant<bool*, double*, std::optional<double>*, std::int64_t*, std::optional<std::int64_t>*,
                   std::string*, std::filesystem::path*, Spectral*, Polarization*, Component*, Boundary*,
                   Sides*, ShapeType*, SourceType*, WaveformType*, MonitorType*, Vec2*, std::optional<Vec2>*,
                   std::array<Spectral, 2>*, std::array<std::int64_t, 2>*, std::array<Vec2, 2>*,
                   std::vector<Vec2>*, Frequencies*, Boundaries*, Waveform*, Repeat*, DebyePole*, DrudePole*,
                   LorentzPole*, std::vector<DebyePole>*, std::vector<DrudePole>*, std::vector<LorentzPole>*>;
  enum Need : bool { optional, required };

  /// Empty for an entry of a list.
  std::string_view key;
  Target target;
  std::string_view help;
  Unit unit = Unit::none;
  /// Of each number in it.
  Range range{};
  /// A required key may be left out where one of its rivals is given.
  Need need = optional;
  /// Keys that cannot stand beside this one. Setting it clears them.
  std::array<std::string_view, 2> rivals{};
  /// A vacuum wavelength may stand for the frequency.
  bool takes_lengths = false;
};

/// The keys that an object has, given its type, in the order that a file lists them.
std::vector<Field> fields(Domain& domain);
std::vector<Field> fields(Run& run);
std::vector<Field> fields(Material& material);
std::vector<Field> fields(Shape& shape);
std::vector<Field> fields(Source& source);
std::vector<Field> fields(Monitor& monitor);
std::vector<Field> fields(Waveform& waveform);
std::vector<Field> fields(Repeat& repeat);
std::vector<Field> fields(Boundaries& boundaries);
std::vector<Field> fields(DebyePole& pole);
std::vector<Field> fields(DrudePole& pole);
std::vector<Field> fields(LorentzPole& pole);

/// The words for an enumeration's values, in order.
std::span<const std::string_view> words(Polarization /*any*/);
std::span<const std::string_view> words(Component /*any*/);
std::span<const std::string_view> words(Boundary /*any*/);
std::span<const std::string_view> words(ShapeType /*any*/);
std::span<const std::string_view> words(SourceType /*any*/);
std::span<const std::string_view> words(WaveformType /*any*/);
std::span<const std::string_view> words(MonitorType /*any*/);

/// As a file has it: "plane_wave".
template <class Choice>
std::string_view word(Choice choice) {
  return words(choice)[static_cast<std::size_t>(choice)];
}

template <class T>
concept Typed = requires(T object) { object.type; };

/// A new object of the same type, with every key at its default.
template <class Object>
Object blank_like(const Object& object) {
  Object blank{};
  if constexpr (Typed<Object>) blank.type = object.type;
  return blank;
}

}  // namespace yeewave
