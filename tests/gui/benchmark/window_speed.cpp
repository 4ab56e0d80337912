// Times the real window: how soon an edit is seen, how long its thread is held, and what it costs a run.
#include <fmt/core.h>

#include <QCommandLineParser>
#include <QOpenGLWidget>
#include <QThread>
#include <algorithm>
#include <clocale>
#include <embedded/benchmark.hpp>

#include "app/gui/text.hpp"
#include "core/io/replace_file.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/gui/benchmark/bench.hpp"

namespace yeewave::gui {
namespace {

constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kRateSeconds = 3;

/// Times every event of the interface thread, and counts the frames that reach the screen.
class Watcher : public QApplication {
 public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override {
    if (QThread::currentThread() != thread()) return QApplication::notify(receiver, event);
    if (event->type() == QEvent::Paint && view != nullptr && view->frame() != painted_ &&
        (receiver == view || qobject_cast<QOpenGLWidget*>(receiver) != nullptr)) {
      painted_ = view->frame();
      ++frames;
    }
    const double start = seconds_now();
    const char* kind = receiver->metaObject()->className();
    const QEvent::Type type = event->type();
    const bool result = QApplication::notify(receiver, event);
    if (const double held = seconds_now() - start; held > longest_hold)
      note_hold(held, fmt::format("event {} of a {}", static_cast<int>(type), kind));
    return result;
  }

  void note_hold(double seconds, const std::string& cause) {
    if (seconds > longest_hold) std::tie(longest_hold, longest_cause) = std::pair(seconds, cause);
  }

  const FieldView* view = nullptr;
  double longest_hold = 0;
  std::string longest_cause;
  int frames = 0;

 private:
  std::shared_ptr<const Frame> painted_;
};

class Trial : public Bench {
 public:
  Trial(Watcher& watcher, const std::string& device, Drawing drawing)
      : Bench(device, drawing), watcher_(watcher) {
    watcher.view = view;
    QObject::connect(session.get(), &Session::noticed,
                     [](const QString& text) { fmt::print("  ({})\n", text.toStdString()); });
    // The first paint compiles the shaders and loads the fonts.
    fmt::print("Drawing {} OpenGL\n", view->findChild<QOpenGLWidget*>() != nullptr ? "with" : "without");
    session->open_welcome();
    await([&] { return watcher.frames > 5; });
  }
  ~Trial() { watcher_.view = nullptr; }

  void open(const Scene& scene) {
    const std::filesystem::path file = to_path(folder.filePath("scene.toml"));
    save_scene(file, scene);
    watcher_.longest_hold = 0;
    session->set_speed(1);
    session->open(file);
    await_run();
    await([&] { return std::ranges::none_of(session->run().devices(), &DeviceRate::pending); });
    const Status& status = session->status();
    fmt::print("{} x {} cells on {}\n", status.summary.cells[0], status.summary.cells[1], status.device.id);
  }

  /// From a change of the lens until a picture that the edited run took has been painted.
  void time_edits(const char* pace, int edits) {
    std::vector<double> delays;
    int most_frames = 0;
    for (int n = 0; n < edits; ++n) {
      rest(0.1 + 0.003 * n);
      const double start = seconds_now();
      const int first = watcher_.frames;
      session->document().change("Move", [&](Scene& scene) { scene.shapes[0].center.y += 1e-3; });
      watcher_.note_hold(seconds_now() - start, "an edit");
      int before = first;
      const auto arrival =
          QObject::connect(session.get(), &Session::frame_arrived, [&, seen = false]() mutable {
            if (!std::exchange(seen, session->status().scene == session->document().scene()))
              before = watcher_.frames;
          });
      await(
          [&] { return session->status().scene == session->document().scene() && watcher_.frames > before; });
      QObject::disconnect(arrival);
      delays.push_back(seconds_now() - start);
      most_frames = std::max(most_frames, watcher_.frames - first);
    }
    std::ranges::sort(delays);
    const double median = delays[delays.size() / 2];
    fmt::print(
        "  edit to screen, {}: median {:.0f} ms ({:.1f} frames of 60 Hz), worst {:.0f} ms ({:.1f}); at most "
        "{} painted\n",
        pace, 1e3 * median, median / kFrameSeconds, 1e3 * delays.back(), delays.back() / kFrameSeconds,
        most_frames);
  }

  void time_editing(std::int64_t cells, int edits) {
    Scene scene = parse_scene(embedded::benchmark);
    scene.domain.cell = scene.domain.size.x / static_cast<double>(cells);
    open(scene);
    session->document().select({{ObjectKind::shape, 0}});
    time_edits("paced", edits);
    session->set_speed(kFlatOut);
    time_edits("flat out", edits);
    for (const double factor : {4.0, 0.25}) {
      view->zoom(factor);
      rest(0.5);
    }
    fmt::print("  longest hold of the interface thread: {:.1f} ms, by {}\n", 1e3 * watcher_.longest_hold,
               watcher_.longest_cause);
  }

  /// Both runs are timed from rest and over the same steps, as `yeewave run` times itself.
  void time_rates(Scene scene) {
    open(scene);
    session->set_playing(false);
    session->set_speed(kFlatOut);
    session->run().reset();
    await([&] { return session->status().step == 0; });
    const int first = watcher_.frames;
    const double start = seconds_now();
    session->set_playing(true);
    rest(kRateSeconds);
    const int frames = watcher_.frames - first;
    session->set_playing(false);
    const double seconds = seconds_now() - start;
    rest(0.5);

    scene.run = {.steps = session->status().step};
    const auto steps = static_cast<double>(*scene.run.steps);
    Simulation plain(scene, find_device(session->status().device.id));
    const double plain_seconds = run_to_end(plain).seconds;
    fmt::print(
        "  flat out: {:.1f} frames/s, {:.0f} steps/s; the command line's loop {:.0f} steps/s; ratio {:.2f}\n",
        frames / seconds, steps / seconds, steps / plain_seconds, plain_seconds / seconds);
  }

 private:
  Watcher& watcher_;
};

}  // namespace
}  // namespace yeewave::gui

int main(int count, char** arguments) {
  using namespace yeewave;
  using namespace yeewave::gui;
  Watcher watcher(count, arguments);
  std::setlocale(LC_NUMERIC, "C");
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  QCommandLineParser parser;
  parser.addHelpOption();
  parser.addPositionalArgument("SCENE", "Scenes whose rates to compare; by default the benchmark's.",
                               "[SCENE...]");
  parser.addOptions(
      {{"device", "As for yeewave-gui.", "ID", "auto"},
       {"no-opengl", "As for yeewave-gui."},
       {"sizes", "The cells along each grid on which to time edits; empty for none.", "N,N", "1024,8192"}});
  parser.process(watcher);

  Trial trial(watcher, parser.value("device").toStdString(),
              parser.isSet("no-opengl") ? Drawing::no_opengl : Drawing::quickest);
  for (const QString& size : parser.value("sizes").split(',', Qt::SkipEmptyParts))
    trial.time_editing(size.toInt(), size.toInt() > 2048 ? 3 : 15);
  if (parser.positionalArguments().empty()) trial.time_rates(parse_scene(embedded::benchmark));
  for (const QString& name : parser.positionalArguments()) trial.time_rates(load_scene(to_path(name)));
}
