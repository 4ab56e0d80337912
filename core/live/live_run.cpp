#include "core/live/live_run.hpp"

#include <utility>

namespace yeewave {
namespace {

/// A little longer than a frame, so that a paced run is woken by the screen and moves in step with it.
constexpr std::chrono::milliseconds kLongestRest{25};

void merge(News& older, News newer) {
  older.status = std::move(newer.status);
  if (newer.frame) older.frame = std::move(newer.frame);
  if (newer.traces) older.traces = std::move(newer.traces);
  if (newer.readings) older.readings = std::move(newer.readings);
  older.refusals.append_range(newer.refusals);
  older.notices.append_range(newer.notices);
  older.halted |= newer.halted;
}

}  // namespace

LiveRun::LiveRun(const DeviceSource& source, std::string device_id)
    : survey_(source, turns_),
      runner_(source, std::move(device_id), survey_, turns_),
      thread_([this](std::stop_token stop) { work(stop); }) {}

void LiveRun::load(ScenePtr scene) {
  post([this, next = std::move(scene)] { runner_.load(next); });
}

void LiveRun::edit(ScenePtr scene, int step) {
  const std::scoped_lock lock(mutex_);
  if (requests_.empty() || requests_.back().kind != Kind::edit) edits_.clear();
  edits_[step] = std::move(scene);
  enqueue([this, edits = edits_] { runner_.edit(edits); }, Kind::edit);
}

void LiveRun::switch_device(std::string id) {
  post([this, next = std::move(id)] { runner_.switch_device(next); });
}

void LiveRun::set_playing(bool playing) {
  post([this, playing] { runner_.set_playing(playing); });
}

void LiveRun::set_speed(double speed) {
  post([this, speed] { runner_.set_speed(speed); }, Kind::speed);
}

void LiveRun::set_measuring(bool measuring) {
  post([this, measuring] { runner_.set_measuring(measuring); });
}

void LiveRun::step() {
  post([this] { runner_.step(); });
}

void LiveRun::reset() {
  post([this] { runner_.reset(); });
}

void LiveRun::aim(const Look& look) {
  post([this, look] { runner_.aim(look); }, Kind::look);
}

void LiveRun::measure_devices() {
  post([this] { runner_.measure_devices(); });
}

std::future<Capture> LiveRun::capture() {
  const auto task = std::make_shared<std::packaged_task<Capture()>>([this] { return runner_.capture(); });
  std::future<Capture> result = task->get_future();
  post([task] { (*task)(); });
  return result;
}

News LiveRun::poll() {
  const std::scoped_lock lock(mutex_);
  if (news_.frame) {
    frame_was_taken_ = true;
    wake_.notify_one();
  }
  return std::exchange(news_, {.status = news_.status});
}

void LiveRun::post(std::function<void()> action, Kind kind) {
  const std::scoped_lock lock(mutex_);
  enqueue(std::move(action), kind);
}

void LiveRun::enqueue(std::function<void()> action, Kind kind) {
  if (kind != Kind::command && !requests_.empty() && requests_.back().kind == kind) requests_.pop_back();
  requests_.push_back({kind, std::move(action)});
  wake_.notify_one();
}

void LiveRun::work(std::stop_token stop) {
  bool busy = false;
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested() || !requests_.empty()) {
    if (!busy)
      wake_.wait_for(lock, stop, kLongestRest, [this] { return frame_was_taken_ || !requests_.empty(); });
    const std::deque<Request> requests = std::exchange(requests_, {});
    lock.unlock();

    for (const Request& request : requests) request.action();
    busy = runner_.run_batch();

    // A frame that was taken during the batch is replaced now: a batch later would miss the next refresh.
    lock.lock();
    const bool frame_is_waiting = news_.frame.has_value();
    frame_was_taken_ = false;
    lock.unlock();
    News news = runner_.report(busy, frame_is_waiting);

    lock.lock();
    merge(news_, std::move(news));
  }
}

}  // namespace yeewave
