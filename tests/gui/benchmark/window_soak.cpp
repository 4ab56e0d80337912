// Leaves a probe running in the real window, then edits at random, and fails if the memory in use keeps
// growing.
#include <fmt/core.h>
#include <malloc.h>

#include <QAbstractButton>
#include <QCommandLineParser>
#include <clocale>

#include "app/gui/recovery.hpp"
#include "app/gui/text.hpp"
#include "core/io/replace_file.hpp"
#include "tests/gui/benchmark/bench.hpp"
#include "tests/gui/monkey.hpp"

namespace yeewave::gui {
namespace {

constexpr int kParts = 10;
constexpr double kAllowedMegabytes = 8;
constexpr const char* kScene = R"(format = 1
[domain]
size = ["80 mm", "50 mm"]
cell = "1 mm"
[[sources]]
type = "point"
position = [0, 0]
waveform = { type = "sine", frequency = "10 GHz" }
[[monitors]]
name = "rx"
type = "probe"
position = ["20 mm", 0]
[[monitors]]
name = "modes"
type = "resonances"
position = ["10 mm", 0]
band = ["8 GHz", "12 GHz"]
)";

double heap_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Does `part` again and again. It notes the least memory in each, which leaves out what is only passing.
bool stays_flat(const std::function<double()>& part) {
  std::vector<double> megabytes;
  while (megabytes.size() < kParts) megabytes.push_back(part());
  // By the fourth part the history and the traces are full, and every kernel has been compiled.
  const double growth =
      std::min(megabytes[kParts - 2], megabytes[kParts - 1]) - std::max(megabytes[3], megabytes[4]);
  fmt::print("grew by {:.1f} MB\n", growth);
  return growth < kAllowedMegabytes;
}

class Soak : public Bench {
 public:
  Soak(Drawing drawing, unsigned seed)
      : Bench("cpu", drawing),
        monkey_(*window, session->document(), seed),
        recovery_(*session, folder.filePath("unsaved")) {
    write_text(to_path(folder.filePath("scene.toml")), kScene);
    window->resize(1000, 700);
    window->activateWindow();
    await([this] { return window->isActiveWindow() && !session->run().devices().empty(); });
    QObject::connect(session.get(), &Session::noticed,
                     [this](const QString&, bool is_error) { refusals_ += is_error; });
  }

  void start() {
    session->open(to_path(folder.filePath("scene.toml")));
    await_run();
  }

  double work(int edits) {
    double least = Box::kFar;
    for (const int goal = edits_ + edits; edits_ < goal;) {
      const ScenePtr before = session->document().scene();
      act();
      edits_ += session->document().scene() != before ? 1 : 0;
      // Most edits are not waited for, so that they also meet in the run's queue.
      monkey_.below(4) == 0 ? await_run() : rest(0);
      least = std::min(least, heap_megabytes());
    }
    fmt::print("{} edits, {} device switches, {} refusals: {:.1f} MB\n", edits_, switches_, refusals_, least);
    return least;
  }

  double leave_running(std::int64_t steps) {
    double least = Box::kFar;
    await([&, goal = session->status().step + steps] {
      least = std::min(least, heap_megabytes());
      return session->status().step >= goal;
    });
    fmt::print("step {}: {:.1f} MB\n", session->status().step, least);
    return least;
  }

 private:
  void act() {
    view->setFocus();
    const int choice = monkey_.below(20);
    if (choice == 0) return switch_device();
    if (choice == 1)
      return monkey_.press_one_of({"1", "2", "4", "5", "6", "7", "8", "A", "D", "H", "M", "R", "Space"});
    choice < 5 ? monkey_.press_one_of({"Ctrl+Z", "Ctrl+Z", "Ctrl+Y"}) : monkey_.edit();
  }

  void switch_device() {
    const std::vector<DeviceRate> devices = session->run().devices();
    const DeviceInfo& device = devices[monkey_.below(devices.size())].info;
    auto* button = window->findChild<QAbstractButton*>(qt(device.id));
    if (button == nullptr || !device.available || button->isChecked()) return;
    QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    ++switches_;
  }

  Monkey monkey_;
  Recovery recovery_;
  int edits_ = 0;
  int switches_ = 0;
  int refusals_ = 0;
};

}  // namespace
}  // namespace yeewave::gui

int main(int count, char** arguments) {
  using namespace yeewave;
  using namespace yeewave::gui;
  const QApplication application(count, arguments);
  std::setlocale(LC_NUMERIC, "C");
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  QCommandLineParser parser;
  parser.addHelpOption();
  parser.addOptions({{"edits", "How many changes to make to the scene.", "N", "10000"},
                     {"steps", "How long to leave the probe running.", "N", "3000000"},
                     {"seed", "Of the random choices.", "N", "1"},
                     {"no-opengl", "As for yeewave-gui."}});
  parser.process(application);

  Soak soak(parser.isSet("no-opengl") ? Drawing::no_opengl : Drawing::quickest,
            parser.value("seed").toUInt());
  soak.start();
  soak.session->set_speed(kFlatOut);
  const bool rests =
      stays_flat([&] { return soak.leave_running(parser.value("steps").toLongLong() / kParts); });
  soak.session->set_speed(1);
  const bool works = stays_flat([&] { return soak.work(parser.value("edits").toInt() / kParts); });
  return rests && works ? 0 : 1;
}
