// Prints a table of Gcell/s, with the field filling the grid, and the seconds that set-up takes.
//   rates DEVICES CASES SIZES [SETTING...]        from the top of the source tree
// The first three are lists joined by commas. A case is a scene file, a name from features.hpp, or "features"
// for all of those. A size is the cells across, WIDTHxHEIGHT for a strip of the scene, or "own". A SETTING
// overrides the planner: "auto", or parts joined by commas: depth=12, passes=4, ahead=0, large=0, mix=0,
// rows=8, tile=512x256, threads=1.
#include <fmt/format.h>

#include <chrono>
#include <span>
#include <sstream>

#include "backends/tuned_device.hpp"
#include "core/engine/run.hpp"
#include "tests/benchmarks/features.hpp"

namespace yeewave::benchmark {
namespace {

constexpr const char* kScene = "resources/scenes/benchmark.toml";
constexpr double kSeconds = 0.15;

std::vector<std::string> split(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> parts;
  for (std::string part; std::getline(stream, part, ',');) parts.push_back(part);
  return parts;
}

std::array<int, 2> pair_of(const std::string& text) {
  return {std::stoi(text), std::stoi(text.substr(text.find('x') + 1))};
}

Tuning tuning_of(const std::string& setting) {
  Tuning tuning;
  std::istringstream parts(setting == "auto" ? "" : setting);
  for (std::string key, value; std::getline(parts, key, '=') && std::getline(parts, value, ',');) {
    const int number = std::stoi(value);
    if (key == "depth") {
      tuning.depth = number;
    } else if (key == "passes") {
      tuning.passes = number;
    } else if (key == "ahead") {
      tuning.ahead = number;
    } else if (key == "large") {
      tuning.large_tiles = number != 0;
    } else if (key == "mix") {
      tuning.mixes_variants = number != 0;
    } else if (key == "rows") {
      tuning.thread_rows = number;
    } else if (key == "threads") {
      tuning.threads = number;
    } else if (key == "tile") {
      tuning.tile = pair_of(value);
    } else {
      throw std::invalid_argument("unknown setting " + key);
    }
  }
  return tuning;
}

std::vector<std::pair<std::string, Scene>> cases_of(const std::string& list) {
  std::vector<std::pair<std::string, Scene>> cases;
  for (const std::string& name : split(list)) {
    const std::size_t before = cases.size();
    for (const Feature& feature : features()) {
      if (name != "features" && name != feature.name) continue;
      feature.add(cases.emplace_back(feature.name, load_scene(kScene)).second);
    }
    if (cases.size() == before) cases.emplace_back(std::filesystem::path(name).stem(), load_scene(name));
  }
  return cases;
}

Scene resized(Scene scene, const std::string& size) {
  if (size == "own") return scene;
  const auto [across, up] = pair_of(size);
  scene.domain.cell = scene.domain.size.x / across;
  if (up != across) {
    scene.domain.size.y = *scene.domain.cell * up;
    for (Source& source : scene.sources) source.position.y = 0;
  }
  return scene;
}

void print_row(const std::string& name, const Scene& scene, const std::vector<DevicePtr>& devices) {
  const auto start = std::chrono::steady_clock::now();
  const auto model = build_model(scene);
  const Summary summary = summarize(*model);
  const std::chrono::duration<double> set_up = std::chrono::steady_clock::now() - start;
  fmt::print("| {} | {} × {} | {:.3f} |", name, summary.cells[0], summary.cells[1], set_up.count());
  for (const DevicePtr& device : devices)
    fmt::print(" {:.4g} |", measure_rate(model, device, kSeconds) * summary.cell_count() / 1e9);
  fmt::print("\n");
  std::fflush(stdout);
}

void print_table(std::vector<std::string> args) {
  if (args.size() < 3) throw std::invalid_argument("usage: rates DEVICES CASES SIZES [SETTING...]");
  if (args.size() == 3) args.emplace_back("auto");
  std::vector<DevicePtr> devices;
  fmt::print("| case | cells | set-up |");
  for (const std::string& id : split(args[0])) {
    for (const std::string& setting : std::span(args).subspan(3)) {
      devices.push_back(find_device(id, tuning_of(setting)));
      fmt::print(" {} {} |", id, setting);
    }
  }
  fmt::print("\n");
  for (const auto& [name, scene] : cases_of(args[1])) {
    for (const std::string& size : split(args[2])) print_row(name, resized(scene, size), devices);
  }
}

}  // namespace
}  // namespace yeewave::benchmark

int main(int argc, char** argv) try {
  yeewave::benchmark::print_table({argv + 1, argv + argc});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
