#include "core/live/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

/// The device that needs no driver.
constexpr const char* kSureDevice = "cpu";
/// A measurement has an end, and its resonances need the whole of their trace.
constexpr std::int64_t kMeasuredTraceSteps = 2'000'000;

}  // namespace

Runner::Runner(DeviceSource source, std::string device_id, DeviceSurvey& survey, Turns& turns)
    : source_(std::move(source)), device_id_(std::move(device_id)), survey_(survey), turns_(turns) {}

DevicePtr Runner::find(std::string_view id, Summary summary) const {
  summary.steps = std::numeric_limits<std::int64_t>::max();
  return source_.choose(id, summary);
}

void Runner::check_room(const Scene& scene) const {
  try {
    source_.check_room(scene, device_id_);
  } catch (const std::exception&) {
    source_.check_room(scene, kSureDevice);
  }
}

Simulation Runner::start(const std::shared_ptr<const Model>& model) {
  const Summary summary = summarize(*model);
  try {
    return {model, find(device_id_, summary)};
  } catch (const std::exception& error) {
    if (device_id_ == kSureDevice) throw;
    Simulation simulation(model, find(kSureDevice, summary));
    news_.notices.push_back(
        {fmt::format("Running on {} instead of {}: {}", kSureDevice, device_id_, error.what())});
    device_id_ = kSureDevice;
    return simulation;
  }
}

void Runner::load(const ScenePtr& scene) {
  try {
    check_room(*scene);
    simulation_ = start(build_model(*scene));
    scene_ = scene;
    failed_devices_.clear();
    finished_ = earlier_ = {};
    begin_new_grid();
  } catch (const std::exception& error) {
    news_.refusals.push_back({scene, error.what()});
  }
}

void Runner::edit(const Edits& edits) {
  for (const ScenePtr& scene : edits | std::views::values | std::views::reverse) {
    edit(scene);
    if (scene_ == scene) return;
    // Only the latest is still in the document, to be taken back.
    if (scene != edits.rbegin()->second) news_.refusals.pop_back();
  }
}

void Runner::edit(const ScenePtr& scene) {
  if (!simulation_) return load(scene);
  try {
    const Edit outcome = simulation_->edit(*scene);
    scene_ = scene;
    camera_.touch();
    if (outcome == Edit::kept_field) {
      if (measuring_) reset();
      return;
    }
    begin_new_grid();
    news_.notices.push_back(
        {"That change needs a new grid or time step, so the run has started again.", false});
  } catch (const std::exception& error) {
    news_.refusals.push_back({scene, error.what()});
  }
}

void Runner::begin_new_grid() {
  // The pace then holds through edits, so that a higher frequency is seen to oscillate faster.
  natural_pace_ = natural_pace(*scene_, simulation_->summary());
  batcher_ = {};
  begin_run();
  restart_clocks();
  measure_devices();
}

void Runner::begin_run() {
  simulation_->limit_traces(measuring_ ? kMeasuredTraceSteps : kTraceSteps);
  camera_.start_over();
  if (!finished_.empty()) earlier_ = std::exchange(finished_, {});
  if (measuring_) finisher_.emplace(*simulation_);
}

void Runner::set_measuring(bool measuring) {
  measuring_ = measuring;
  finisher_.reset();
  finished_ = earlier_ = {};
  measuring ? reset() : camera_.touch();
  if (simulation_ && !measuring) simulation_->limit_traces(kTraceSteps);
  restart_clocks();
}

void Runner::advance(std::int64_t steps) {
  camera_.run(*simulation_, steps, [this](std::int64_t some) {
    finisher_ ? finisher_->advance(some) : simulation_->advance(some);
  });
  if (finisher_ && finisher_->done()) camera_.conclude();
}

void Runner::compare(Readings& readings) {
  if (finisher_->done()) finished_ = readings.charts;
  readings.warnings.append_range(finisher_->warnings());
  add_earlier_curves(readings.charts, earlier_);
}

double Runner::speed() const { return measuring_ ? kFlatOut : speed_; }

void Runner::switch_device(const std::string& id) {
  if (!simulation_) return;
  try {
    simulation_->move_to(find(id, simulation_->summary()));
    device_id_ = id;
    failed_devices_.clear();
    batcher_ = {};
    camera_.touch();
  } catch (const std::exception& error) {
    news_.notices.push_back(
        {fmt::format("Staying on {}: {}", simulation_->device()->info().id, error.what())});
  }
  restart_clocks();
}

void Runner::set_playing(bool playing) {
  playing_ = playing;
  restart_clocks();
}

void Runner::set_speed(double speed) {
  speed_ = speed;
  restart_clocks();
}

void Runner::restart_clocks() {
  pacer_ = Pacer(speed() * natural_pace_, now());
  meter_ = RateMeter(now());
}

void Runner::step() {
  attempt([this] { advance(1); });
}

void Runner::reset() {
  attempt([this] {
    simulation_->reset();
    begin_run();
  });
}

void Runner::measure_devices() {
  if (simulation_) survey_.measure(simulation_->model());
}

Capture Runner::capture() {
  if (!simulation_) throw std::runtime_error("no scene is running; open one first");
  Simulation& simulation = *simulation_;
  return {.record = {.scene_text = to_toml(*scene_),
                     .device = simulation.device()->info().id,
                     .dt = simulation.summary().dt,
                     .steps = simulation.step(),
                     .time = simulation.time()},
          .results = simulation.results(),
          .snapshot = simulation.snapshot()};
}

bool Runner::run_batch() {
  if (!playing_ || (finisher_ && finisher_->done())) return false;
  bool full = false;
  attempt([&] {
    const std::int64_t steps = pacer_.take(now(), batcher_.steps());
    if (steps == 0) return;
    const double asked = seconds_now();
    const auto turn = turns_.take();
    const double begun = seconds_now();
    waited_ += begun - asked;
    advance(steps);
    full = steps == batcher_.steps();
    batcher_.record(steps, seconds_now() - begun);
    meter_.record(steps, now());
  });
  return full;
}

News Runner::report(bool busy, bool frame_is_waiting) {
  attempt([&] { camera_.shoot(*simulation_, natural_pace_, busy, frame_is_waiting, news_); });
  if (simulation_) {
    news_.status = {.scene = scene_,
                    .summary = simulation_->summary(),
                    .device = simulation_->device()->info(),
                    .step = simulation_->step(),
                    .time = simulation_->time(),
                    .flat_out = speed() == kFlatOut ||
                                (meter_.rate() > 0 && meter_.rate() < 0.8 * speed_ * natural_pace_),
                    .rate = meter_.rate()};
  }
  if (finisher_) {
    if (news_.readings) compare(*news_.readings);
    const auto expected = static_cast<double>(finisher_->expected_steps() + 1);
    news_.status.progress = finisher_->done() ? 1 : static_cast<double>(simulation_->step()) / expected;
    if (finisher_->done()) news_.status.rate = 0;
  }
  return std::exchange(news_, {});
}

void Runner::attempt(const std::function<void()>& work) {
  if (!simulation_) return;
  try {
    work();
  } catch (const FieldDiverged& error) {
    halt(error.what());
    reset();
  } catch (const std::exception& error) {
    leave_failed_device(error.what());
  }
}

void Runner::leave_failed_device(const std::string& failure) {
  const std::string failed = simulation_->device()->info().id;
  const auto model = simulation_->model();
  failed_devices_.push_back(failed);
  // A device that failed in the middle of a batch holds no field that can be trusted.
  finisher_.reset();
  simulation_.reset();
  std::string story = fmt::format("{} failed: {}", failed, failure);
  for (const char* id : {kSureDevice, "reference"}) {
    if (std::ranges::contains(failed_devices_, id)) continue;
    try {
      simulation_.emplace(model, find(id, summarize(*model)));
      device_id_ = id;
      begin_new_grid();
      news_.notices.push_back({fmt::format("The run has started again on {}, because {}", id, story)});
      return;
    } catch (const std::exception& error) {
      story += fmt::format("; so did {}: {}", id, error.what());
    }
  }
  halt("No device can run this scene. " + story);
}

void Runner::halt(const std::string& reason) {
  set_playing(false);
  news_.halted = true;
  news_.notices.push_back({reason});
}

}  // namespace yeewave
