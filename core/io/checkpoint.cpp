#include "core/io/checkpoint.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <fstream>
#include <iterator>

#include "core/io/checkpoint_file.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

/// A picture goes by its content, so that the scene's folder may move.
Scene with_pictures_by_content(Scene scene) {
  for (Shape& shape : scene.shapes) {
    if (shape.file.empty()) continue;
    std::ifstream stream(shape.file, std::ios::binary);
    const std::vector<Bytef> bytes(std::istreambuf_iterator<char>(stream), {});
    shape.file = fmt::format("/{:08x}", crc32_z(0, bytes.data(), bytes.size()));
  }
  return scene;
}

void keep_scene(Archive& archive, const Scene& running) {
  const std::string own = to_toml(with_pictures_by_content(running), "/");
  std::string text = own;
  archive.keep("scene", text);
  if (!archive.is_restoring()) return;
  // Both are read from text, which drops the members that an object's type has no key for.
  const Scene scene = parse_scene(own, "/checkpoint");
  const Scene saved = parse_scene(text, "/checkpoint");
  for (const auto& [section, is_same] : {std::pair{"[domain]", saved.domain == scene.domain},
                                         {"[materials]", saved.materials == scene.materials},
                                         {"[[shapes]]", saved.shapes == scene.shapes},
                                         {"[[sources]]", saved.sources == scene.sources},
                                         {"[[monitors]]", saved.monitors == scene.monitors}}) {
    if (is_same) continue;
    throw InputError(
        fmt::format("it is of another scene, which differs in {}; give the scene and the --set values that "
                    "it was run with, "
                    "and change only [run]",
                    section));
  }
}

void keep_run(Archive& archive, Simulation& simulation, Finisher& finisher) {
  keep_scene(archive, simulation.scene());
  simulation.keep(archive);
  finisher.keep(archive);
}

}  // namespace

void save_checkpoint(const std::filesystem::path& path, Simulation& simulation, Finisher& finisher) {
  Archive archive;
  keep_run(archive, simulation, finisher);
  write_arrays(path, archive.release());
}

void resume(const std::filesystem::path& path, Simulation& simulation, Finisher& finisher) {
  try {
    Archive archive(read_arrays(path));
    keep_run(archive, simulation, finisher);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot resume from {}: {}", path.string(), error.what()));
  }
}

}  // namespace yeewave
