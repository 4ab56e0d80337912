// Saving a run whole, and carrying on from there.
#pragma once

#include <filesystem>

#include "core/engine/run.hpp"

namespace yeewave {

/// For a simulation that has not been edited. If the write fails, this throws and the earlier file stays.
void save_checkpoint(const std::filesystem::path& path, Simulation& simulation, Finisher& finisher);

/// Takes a new simulation and its finisher to where the file left off. Only the scene's [run] may differ.
/// Throws InputError for a file that is damaged or of another scene.
void resume(const std::filesystem::path& path, Simulation& simulation, Finisher& finisher);

}  // namespace yeewave
