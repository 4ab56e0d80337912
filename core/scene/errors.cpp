#include "core/scene/errors.hpp"

#include <fmt/format.h>

#include "core/scene/document.hpp"
#include "core/scene/field_text.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

template <class Object>
std::string label(const Object& object, std::string_view noun, std::optional<Vec2> at) {
  if (!object.name.empty()) return fmt::format("{} {}", noun, in_quotes(object.name));
  const std::string kind = fmt::format("the {} {}", word(object.type), noun);
  if (!at) return std::string(kind);
  return fmt::format("{} at ({}, {})", kind, format_quantity(at->x, Unit::metre),
                     format_quantity(at->y, Unit::metre));
}

}  // namespace

std::string located(const Provenance& provenance, std::string_view key, std::string_view message) {
  if (!provenance.text) return std::string(message);
  const Value* value = provenance.text->table;
  while (const Value* entry = value->find(take_part(key))) value = entry;
  return value->place.says(message);
}

std::string label(const Shape& shape) {
  return label(shape, "shape", shape.points.empty() ? shape.center : shape.points.front());
}

std::string label(const Source& source) {
  if (source.type == SourceType::plane_wave) return label(source, "source", source.center);
  const bool is_segment = source.type == SourceType::line || source.type == SourceType::mode;
  return label(source, "source", is_segment ? source.from : source.position);
}

std::string label(const Monitor& monitor) { return label(monitor, "monitor", std::nullopt); }

}  // namespace yeewave
