#include "app/cli/outputs.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "app/cli/interrupt.hpp"
#include "app/cli/progress.hpp"
#include "core/io/csv.hpp"
#include "core/io/names.hpp"
#include "core/io/replace_file.hpp"
#include "core/live/film.hpp"
#include "core/model/footprint.hpp"
#include "core/scene/errors.hpp"
#include "core/view/figure.hpp"
#include "core/view/video.hpp"

namespace yeewave::cli {
namespace {

namespace fs = std::filesystem;

/// The most pixels of field along a side of the image.
constexpr int kImagePixels = 1600;

/// One spelling for all the paths to a file. A path that cannot be followed is left to check_writable().
fs::path identity(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path), error);
  return error ? path : resolved;
}

void create_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot create the folder {}: {}; choose another path",
                                         folder.string(), error.message()));
}

}  // namespace

Outputs::Outputs(const Options& options, const Scene& scene)
    : results_(options.output.empty() ? fs::path(options.scene).filename().replace_extension(".h5")
                                      : fs::path(options.output)),
      image_(options.image),
      video_(options.video),
      tables_(options.csv),
      checkpoint_(options.checkpoint),
      has_fields_(!options.no_fields) {
  std::set<fs::path> inputs{identity(options.scene)};
  for (const Shape& shape : scene.shapes) {
    if (!shape.file.empty()) inputs.insert(identity(shape.file));
  }
  const std::vector<fs::path> all = files(scene);
  std::set<fs::path> taken;
  for (const fs::path& file : all) {
    if (inputs.contains(identity(file))) {
      throw InputError(
          fmt::format("{} is the scene or one of its pictures, and would be overwritten; name another output",
                      file.string()));
    }
    if (file != checkpoint_ && !options.resume.empty() && identity(file) == identity(options.resume)) {
      throw InputError(
          fmt::format("{} is the checkpoint to resume from, and would be overwritten; name another output",
                      file.string()));
    }
    if (!taken.insert(identity(file)).second) {
      throw InputError(fmt::format("{} is named for two outputs; give each its own file", file.string()));
    }
  }
  if (!video_.empty()) check_video(video_);
  if (!tables_.empty()) create_folder(tables_);
  for (const fs::path& file : all) check_writable(file);
}

std::vector<fs::path> Outputs::files(const Scene& scene) const {
  std::vector<fs::path> all{results_};
  if (!image_.empty()) all.push_back(image_);
  if (!checkpoint_.empty()) all.push_back(checkpoint_);
  if (!video_.empty()) all.push_back(video_);
  if (tables_.empty()) return all;
  for (const Monitor& monitor : scene.monitors) all.push_back(tables_ / csv_name(monitor.name));
  if (has_fields_) all.push_back(tables_ / kSnapshotCsv);
  return all;
}

void Outputs::check_room(const Model& model) const {
  const Footprint bytes = footprint_of(model);
  // A footprint counts the snapshot twice: in memory, and in the file.
  if (has_fields_) check_writable(results_, bytes.snapshot / 2);
  if (!checkpoint_.empty()) check_writable(checkpoint_, bytes.state);
}

void Outputs::write(Simulation& simulation, const RunRecord& record, const Results& results) const {
  const std::optional<Snapshot> snapshot = has_fields_ ? std::optional(simulation.snapshot()) : std::nullopt;
  write_results(results_, record, results, snapshot ? &*snapshot : nullptr);
  if (!image_.empty()) {
    const Scene& scene = simulation.scene();
    write_png(image_, simulation.picture(Component::z, scene.domain.box(), kImagePixels, kImagePixels),
              scene);
  }
  if (tables_.empty()) return;
  for (const MonitorResult& monitor : results.monitors) write_csv(tables_ / csv_name(monitor.name), monitor);
  if (snapshot) write_csv(tables_ / kSnapshotCsv, *snapshot);
}

bool Outputs::film(Simulation& simulation) const {
  if (video_.empty()) return true;
  Progress progress(true);
  return film_again(video_, simulation, [&, steps = simulation.step()](double /*share*/) {
    progress.show(simulation.step(), steps);
    return !was_interrupted();
  });
}

std::vector<std::string> Outputs::names() const {
  std::vector<std::string> all;
  for (const fs::path& path : {results_, image_, video_, tables_, checkpoint_}) {
    if (!path.empty()) all.push_back(path.string());
  }
  return all;
}

}  // namespace yeewave::cli
