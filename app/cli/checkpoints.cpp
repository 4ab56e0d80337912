#include "app/cli/checkpoints.hpp"

#include <algorithm>

#include "app/cli/report.hpp"
#include "core/io/checkpoint.hpp"

namespace yeewave::cli {

Checkpoints::Checkpoints(const Options& options, Simulation& simulation, Finisher& finisher)
    : path_(options.checkpoint),
      interval_(options.checkpoint_every),
      simulation_(simulation),
      finisher_(finisher) {}

void Checkpoints::save_if_due() {
  // Left to itself, it spends about a hundredth of the run on writing.
  const Seconds wait =
      interval_ > Seconds{} ? interval_ : std::clamp(100 * cost_, Seconds(30), Seconds(3600));
  if (!finisher_.done() && Clock::now() - last_ >= wait) save();
}

bool Checkpoints::save() {
  if (path_.empty()) return true;
  // Divergence ends the run, unlike a full disk.
  simulation_.norms();
  const Clock::time_point start = Clock::now();
  bool is_saved = true;
  try {
    save_checkpoint(path_, simulation_, finisher_);
  } catch (const std::exception& error) {
    print_warnings({std::string("no checkpoint was saved: ") + error.what()});
    is_saved = false;
  }
  last_ = Clock::now();
  cost_ = last_ - start;
  return is_saved;
}

}  // namespace yeewave::cli
