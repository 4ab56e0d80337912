#include "core/sweep/fingerprint.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <sstream>

#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

std::size_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

/// A picture counts by its content, wherever it lies.
class Pictures {
 public:
  std::string digest(const Scene& scene) {
    std::string hashes;
    for (const Shape& shape : scene.shapes) {
      if (shape.file.empty()) continue;
      if (!known_.contains(shape.file)) {
        std::ostringstream content;
        content << std::ifstream(shape.file, std::ios::binary).rdbuf();
        known_[shape.file] = hash_of(content.str());
      }
      hashes += fmt::format(" {}", known_[shape.file]);
    }
    return hashes;
  }

 private:
  std::map<std::filesystem::path, std::size_t> known_;
};

std::string plain_text(Scene scene) {
  const auto forget = [](auto& objects) {
    for (auto& object : objects) object.provenance = {};
  };
  scene.provenance = scene.domain.provenance = scene.run.provenance = {};
  forget(scene.materials);
  forget(scene.shapes);
  forget(scene.sources);
  forget(scene.monitors);
  for (Shape& shape : scene.shapes) shape.file.clear();
  return to_toml(scene);
}

}  // namespace

std::string fingerprint(const SweepPlan& sweep) {
  Pictures pictures;
  std::string all = YEEWAVE_VERSION + plain_text(sweep.base()) + pictures.digest(sweep.scene(0));
  for (const VariedKey& varied : sweep.table().keys) {
    all +=
        fmt::format("\n{} {} {}", varied.key, static_cast<int>(varied.unit), fmt::join(varied.numbers, " "));
    if (!varied.numbers.empty()) continue;
    // Text may name a picture.
    for (std::size_t n = 0; n < sweep.size(); ++n)
      all += '\n' + varied.texts[n] + pictures.digest(sweep.scene(n));
  }
  return fmt::format("{:016x}", hash_of(all));
}

}  // namespace yeewave
