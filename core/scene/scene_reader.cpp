#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "core/scene/decode.hpp"
#include "core/scene/document.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/materials.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/sections.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

class Reader {
 public:
  Reader(std::string_view text, const std::filesystem::path& file)
      : document_(std::make_shared<const Document>(text, file)) {
    check_format();
    check_sections();
  }

  Scene scene() const {
    Scene scene{.provenance = provenance(root())};
    const Value* domain = root().find("domain");
    if (domain == nullptr)
      reject(root(), R"(the scene has no [domain]; add one, with a size such as ["1 m", "1 m"])");
    scene.domain = object<Domain>(*domain, "[domain]");
    if (const Value* run = root().find("run")) scene.run = object<Run>(*run, "[run]");
    scene.materials = materials();
    scene.shapes = list<Shape>("shapes", "shape");
    scene.sources = list<Source>("sources", "source");
    scene.monitors = list<Monitor>("monitors", "monitor");
    for (Shape& shape : scene.shapes) {
      if (!shape.file.empty()) shape.file = anchored(shape.file, document_->folder);
    }
    return scene;
  }

  std::vector<Material> materials() const {
    std::vector<Material> materials;
    const Value* section = root().find("materials");
    if (section == nullptr) return materials;
    const auto is_table = [](const Value& value) { return value.kind == Value::Kind::table; };
    if (!is_table(*section) || !std::ranges::all_of(section->items, is_table)) {
      reject(*section, "each material is a table under its name; head it as in [materials.soil]");
    }
    for (const Value& table : section->items) {
      materials.push_back(object<Material>(table, "material " + in_quotes(table.key)));
      materials.back().name = table.key;
    }
    return materials;
  }

 private:
  const Value& root() const { return document_->root; }

  Provenance provenance(const Value& table) const {
    return {std::make_shared<const Provenance::Text>(Provenance::Text{document_, &table})};
  }

  /// This comes first, since a later format may have keys that this one lacks.
  void check_format() const {
    const Value* entry = root().find("format");
    if (entry == nullptr) return;
    std::int64_t format = 0;
    decode(*entry, {.target = &format, .range = {.low = 1}}, "format");
    if (format > limits::kFormat) {
      reject(*entry,
             fmt::format("the scene is of format {}, and this yeewave reads format {}; use a newer yeewave",
                         format, limits::kFormat));
    }
  }

  void check_sections() const {
    for (const Value& entry : root().items) {
      if (!same_word(entry.key, "format") && !is_section(entry.key))
        reject(entry, unknown_section(entry.key));
      if (const Value* first = root().find(entry.key); first != &entry) {
        reject(entry, fmt::format("{} is also spelt {}; use one spelling", in_quotes(entry.key),
                                  in_quotes(first->key)));
      }
    }
  }

  template <class Object>
  Object object(const Value& table, std::string_view noun) const {
    auto result = decode_object<Object>(table, noun);
    result.provenance = provenance(table);
    return result;
  }

  template <class Object>
  std::vector<Object> list(std::string_view key, std::string_view noun) const {
    std::vector<Object> objects;
    const Value* section = root().find(key);
    if (section == nullptr) return objects;
    if (section->kind != Value::Kind::list) {
      reject(*section,
             fmt::format("{0} is a list; head each {1} with [[{0}]], in double brackets", key, noun));
    }
    for (const Value& table : section->items) objects.push_back(object<Object>(table, noun));
    return objects;
  }

  std::shared_ptr<const Document> document_;
};

}  // namespace

Scene parse_scene(std::string_view text, const std::filesystem::path& file) {
  Scene scene = Reader(text, file).scene();
  respell_materials(scene);
  check_scene(scene);
  return scene;
}

std::vector<Material> parse_materials(std::string_view text, const std::filesystem::path& file) {
  return Reader(text, file).materials();
}

std::string read_scene_text(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text;
  std::array<char, 1 << 16> block{};
  // Reading stops once past the limit, which the parser then reports.
  while (stream && std::ssize(text) <= limits::kFileBytes) {
    stream.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream.is_open() || stream.bad()) {
    throw InputError(fmt::format("{}: cannot read the scene ({}); check the path", file.string(),
                                 std::generic_category().message(errno)));
  }
  return text;
}

Scene load_scene(const std::filesystem::path& file) { return parse_scene(read_scene_text(file), file); }

}  // namespace yeewave
