#pragma once

#include <filesystem>
#include <vector>

#include "app/cli/commands.hpp"
#include "core/engine/simulation.hpp"
#include "core/io/result_file.hpp"

namespace yeewave::cli {

/// The files that a run will write.
class Outputs {
 public:
  /// Throws, before any time is spent, for a file that cannot be written or that is one of the inputs.
  Outputs(const Options& options, const Scene& scene);

  /// Throws if a disk plainly has no room for the snapshot or the checkpoint.
  void check_room(const Model& model) const;
  void write(Simulation& simulation, const RunRecord& record, const Results& results) const;
  /// Runs the finished simulation again for the video, if one is wanted. False if that was interrupted.
  bool film(Simulation& simulation) const;
  /// The files and the folder that the options named.
  std::vector<std::string> names() const;

 private:
  std::vector<std::filesystem::path> files(const Scene& scene) const;

  std::filesystem::path results_;
  std::filesystem::path image_;
  std::filesystem::path video_;
  std::filesystem::path tables_;
  std::filesystem::path checkpoint_;
  bool has_fields_;
};

}  // namespace yeewave::cli
