#include "tests/gui/window_fixture.hpp"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

#include "app/gui/text.hpp"
#include "core/io/replace_file.hpp"

namespace yeewave::gui {
namespace {

/// Only there so that a fault does not hang the suite; a first OpenCL build takes a good part of it.
constexpr int kPatienceMilliseconds = 120'000;

constexpr const char* kScene = R"(format = 1
# A comment that saving must keep.
[domain]
size = ["200 mm", "120 mm"]
cell = "1 mm"

[[shapes]]
type = "circle"
center = ["60 mm", "30 mm"]
radius = "12 mm"
material = "pec"

[[monitors]]
name = "rx"
type = "probe"
position = ["20 mm", "-30 mm"]
)";

/// Qt must outlive every window, and go before the program's statics do.
class Application : public testing::Environment {
 public:
  void SetUp() override {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    application_.emplace(count_, &name_);
    settings_.emplace();
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_->path());
  }
  void TearDown() override { application_.reset(); }

 private:
  int count_ = 1;
  std::string text_ = "gui_tests";
  char* name_ = text_.data();
  std::optional<QTemporaryDir> settings_;
  std::optional<QApplication> application_;
};

[[maybe_unused]] const auto* const kApplication = testing::AddGlobalTestEnvironment(new Application);

}  // namespace

void Window::TearDown() {
  window.reset();
  QSettings().clear();
}

QString Window::write_file(const QString& name, const std::string& text) {
  write_text(to_path(folder.filePath(name)), text);
  return folder.filePath(name);
}

void Window::launch(const std::string& more, Drawing drawing, const DeviceSource& devices) {
  session = std::make_unique<Session>(devices, "cpu");
  window = std::make_unique<MainWindow>(*session, drawing);
  session->open(to_path(write_file("scene.toml", kScene + more)));
  window->show();
  await([this] { return !session->opening() && view()->frame() && find("Plots")->isVisible(); });
  QApplication::processEvents();
}

void Window::await(const std::function<bool()>& condition) {
  if (!QTest::qWaitFor(condition, kPatienceMilliseconds))
    throw std::runtime_error("what was awaited never came");
}

void Window::await_run() {
  await([this] { return session->status().scene && *session->status().scene == scene(); });
}

void Window::await_steps(std::int64_t steps) {
  await([this, goal = session->status().step + steps] { return session->status().step >= goal; });
}

std::string Window::banner() const {
  return find("banner")->isVisible() ? find("banner")->findChild<QLabel*>()->text().toStdString() : "";
}

QPoint Window::pixel(Vec2 place) const {
  const Vec2 at = view()->viewport().to_pixel(place);
  return QPointF(at.x, at.y).toPoint();
}

void Window::click(Vec2 place, Qt::KeyboardModifiers keys) {
  hold({place}, keys);
  let_go();
}

void Window::drag(Vec2 from, Vec2 to) {
  hold({from, 0.5 * (from + to), to});
  let_go();
}

void Window::hold(const std::vector<Vec2>& places, Qt::KeyboardModifiers keys) {
  const auto in_window = [this](Vec2 place) { return held_at_ = view()->mapTo(window.get(), pixel(place)); };
  QTest::mousePress(window->windowHandle(), Qt::LeftButton, keys, in_window(places.front()));
  for (const Vec2 place : places) QTest::mouseMove(window->windowHandle(), in_window(place));
}

void Window::let_go() { QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, held_at_); }

void Window::activate(QWidget* top) {
  top->activateWindow();
  await([top] { return QApplication::activeWindow() == top; });
}

void Window::press(const char* keys) {
  QWidget* top = front != nullptr ? front : window.get();
  activate(top);
  QTest::keySequence(top->focusWidget(), QKeySequence(keys));
}

void Window::type_into(const QString& field, const QString& text) {
  auto* editor = find<QLineEdit>(field);
  editor->setFocus();
  press("Ctrl+A");
  QTest::keyClicks(editor, text);
  press("Return");
}

void Window::press_and_answer(const char* keys, const std::function<void(QWidget*)>& answer) {
  bool answered = false;
  QTimer watch;
  watch.callOnTimeout([&] {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr && !std::exchange(answered, true)) answer(dialog);
  });
  watch.start(10);
  press(keys);
  // A button that is pressed by its key shows that for a moment first.
  std::ignore = QTest::qWaitFor([&] { return answered; }, kPatienceMilliseconds);
  EXPECT_TRUE(answered) << keys << " brought up no dialog";
}

void Window::press_and_name_file(const char* keys, const QString& name) {
  press_and_answer(keys, [&](QWidget* dialog) {
    auto* editor = dialog->findChild<QLineEdit*>("fileNameEdit");
    activate(dialog);
    editor->setText(folder.filePath(name));
    QTest::keyClick(editor, Qt::Key_Return);
  });
}

}  // namespace yeewave::gui
