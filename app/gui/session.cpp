#include "app/gui/session.hpp"

#include "app/gui/text.hpp"
#include "core/live/edits.hpp"
#include "core/live/sketch.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave::gui {
namespace {

constexpr int kFrameMilliseconds = 16;
/// While an edit is on its way.
constexpr int kEagerMilliseconds = 4;
constexpr int kStatusMilliseconds = 100;
/// Where the processors both draw and simulate, every frame is taken from the simulation.
constexpr int kSparingFrameMilliseconds = 33;
constexpr int kSparingFlatOutFrameMilliseconds = 125;

}  // namespace

Session::Session(const DeviceSource& devices, const std::string& device_id)
    : devices_(devices), run_(devices, device_id) {
  connect(&document_, &Document::edited, this, [this] {
    if (!opening()) run_.edit(document_.scene(), document_.step_number());
    set_interval();
  });
  connect(&timer_, &QTimer::timeout, this, &Session::poll);
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.start(kFrameMilliseconds);
  status_age_.start();
}

void Session::open(const std::filesystem::path& file) {
  try {
    begin_opening({std::make_shared<Scene>(load_scene(file)), std::filesystem::absolute(file)});
  } catch (const std::exception& error) {
    fail_to_open(error.what(), true);
  }
}

void Session::open_built_in(const QString& name) {
  begin_opening({std::make_shared<Scene>(
      parse_scene(resource("resources/scenes/" + name).toStdString(), to_path(name)))});
}

void Session::open_empty() { begin_opening({std::make_shared<Scene>(empty_scene())}); }

void Session::open_unsaved(ScenePtr scene, std::filesystem::path file) {
  begin_opening({std::move(scene), std::move(file), false});
}

void Session::begin_opening(Opening opening) {
  opening_ = std::move(opening);
  run_.load(opening_.scene);
  Q_EMIT controls_changed();
}

void Session::fail_to_open(const std::string& reason, bool from_file) {
  Q_EMIT noticed(tr("The scene was not opened. %1").arg(qt(reason)), true);
  if (from_file && !status_.scene && !opening()) open_welcome();
}

void Session::set_playing(bool playing) {
  playing_ = playing;
  run_.set_playing(playing);
  Q_EMIT controls_changed();
}

void Session::set_speed(double speed) {
  speed_ = speed;
  run_.set_speed(speed);
  Q_EMIT controls_changed();
}

void Session::set_measuring(bool measuring) {
  measuring_ = measuring;
  if (measuring) {
    const ScenePtr before = document_.scene();
    attempt([this] { document_.change(tr("Use Pulses"), make_pulsed); });
    if (document_.scene() != before)
      Q_EMIT noticed(tr("The sines are now pulses, which measure a whole band. Undo brings them back."),
                     false);
  }
  run_.set_measuring(measuring);
  set_playing(true);
}

void Session::switch_device(const std::string& id) {
  if (id == (next_device_.empty() ? status_.device.id : next_device_)) return;
  next_device_ = id;
  run_.switch_device(id);
}

void Session::attempt(const std::function<void()>& edit) {
  try {
    edit();
  } catch (const std::exception& error) {
    Q_EMIT noticed(sentence(error.what()), true);
  }
}

void Session::set_interval() {
  int interval = kFrameMilliseconds;
  if (sparing_frames_ && !status_.device.is_gpu)
    interval = status_.flat_out && playing_ ? kSparingFlatOutFrameMilliseconds : kSparingFrameMilliseconds;
  const ScenePtr& scene = document_.scene();
  if (status_.scene && status_.scene != scene && refusal_.scene != scene && !opening())
    interval = kEagerMilliseconds;
  if (timer_.interval() != interval) timer_.setInterval(interval);
}

void Session::poll() {
  News news = run_.poll();
  status_ = std::move(news.status);
  settle(news.refusals);
  if (news.halted) set_playing(false);
  if (status_.device.id == next_device_ || !news.notices.empty()) next_device_.clear();
  for (const Notice& notice : news.notices) Q_EMIT noticed(qt(notice.text), notice.is_error);
  if (news.frame) Q_EMIT frame_arrived(std::make_shared<Frame>(std::move(*news.frame)));
  if (news.readings) Q_EMIT readings_arrived(*news.readings);

  set_interval();
  if (status_age_.hasExpired(kStatusMilliseconds - kFrameMilliseconds)) {
    status_age_.start();
    Q_EMIT status_changed();
  }
}

void Session::settle(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    if (refusal.scene != opening_.scene) {
      refusal_ = refusal;
      continue;
    }
    const bool from_file = !std::exchange(opening_, {}).file.empty();
    if (status_.scene && status_.scene != document_.scene())
      run_.edit(document_.scene(), document_.step_number());
    Q_EMIT controls_changed();
    fail_to_open(refusal.reason, from_file);
  }

  if (opening() && status_.scene == opening_.scene) {
    const Opening opened = std::exchange(opening_, {});
    document_.replace(opened.scene, opened.file, opened.is_saved);
    set_measuring(false);
  }

  if (refusal_.scene == document_.scene() && !document_.in_gesture()) {
    if (status_.scene) document_.amend(status_.scene);
    Q_EMIT noticed(sentence(std::exchange(refusal_, {}).reason), true);
  }
}

}  // namespace yeewave::gui
