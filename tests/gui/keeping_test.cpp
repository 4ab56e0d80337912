// No work is lost: to an undo, to saving, to a crash, or to a device that fails.
#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

#include "app/gui/recovery.hpp"
#include "app/gui/text.hpp"
#include "core/engine/run.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/gui/monkey.hpp"
#include "tests/gui/window_fixture.hpp"
#include "tests/live/faulty_device.hpp"

namespace yeewave::gui {
namespace {

using testing::HasSubstr;

TEST_F(Window, UndoesAndRedoesRandomEditsToTheScenesThatTheyMade) {
  launch("", Drawing::no_opengl);
  press("Space");
  const QUndoStack& history = session->document().history();
  Monkey monkey(*window, session->document(), 5);
  std::vector<Scene> scenes{scene()};
  while (scenes.size() < 50) {
    monkey.edit();
    await_run();
    ASSERT_LE(history.index(), std::ssize(scenes));
    if (history.index() == std::ssize(scenes)) scenes.push_back(scene());
    ASSERT_EQ(scene(), scenes.back()) << "a change that is not in the history";
    ASSERT_EQ(parse_scene(to_toml(scene())), scene());
  }
  view()->setFocus();
  for (const char* keys : {"Ctrl+Z", "Ctrl+Shift+Z"}) {
    std::ranges::reverse(scenes);
    for (const Scene& expected : std::span(scenes).subspan(1)) {
      press(keys);
      ASSERT_EQ(scene(), expected) << keys;
    }
    await_run();
  }
}

TEST_F(Window, SavesATypedSceneWithItsUnitsAndCommentsAndTheNumbersThatItMeasured) {
  launch(R"(
# The transmitter.
[[sources]]
type = "point"
position = ["-3 cm", "0.0 mm"]  # left of the middle
waveform = { type = "ricker", frequency = "4000MHz" }

[run]
duration = "0.9ns"
)");
  const QString typed = contents(folder.filePath("scene.toml"));
  press("V");
  click({0.06, 0.03});
  type_into("radius", "15 mm");
  press("Ctrl+S");
  const QString saved = contents(folder.filePath("scene.toml"));
  for (const QString& line : QString(typed).replace("12 mm", "15 mm").split('\n'))
    EXPECT_THAT(saved.toStdString(), HasSubstr(line.toStdString()));

  press("M");
  await([&] { return session->status().progress == 1; });
  Simulation plain(load_scene(to_path(folder.filePath("scene.toml"))), find_device("cpu"));
  run_to_end(plain);
  EXPECT_EQ(session->run().capture().get().results["rx"]["Ez"].values, plain.results()["rx"]["Ez"].values);
}

TEST_F(Window, RefusesAGridThatIsTooLargeAndKeepsItsScene) {
  launch("", Drawing::no_opengl);
  const Scene before = scene();
  write_file("huge.toml", "format = 1\n[domain]\nsize = [1, 1]\ncell = \"2 um\"\n");
  for (const bool is_typed : {false, true}) {
    if (is_typed) {
      session->document().select({{ObjectKind::domain}});
      type_into("cell", "0.3 um");
    } else {
      press_and_name_file("Ctrl+O", "huge.toml");
    }
    await([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("of memory"), HasSubstr("set `cell` to")));
    await_steps(5);
    EXPECT_EQ(scene(), before);
    EXPECT_FALSE(window->isWindowModified());
  }
}

class Crashes : public Window {
 protected:
  QString unsaved() const { return folder.filePath("unsaved"); }
  qsizetype copies() const { return QDir(unsaved()).entryList({"*.toml"}).size(); }

  /// The number of questions that were asked.
  int offer(Recovery& recovery, QMessageBox::StandardButton answer) {
    int questions = 0;
    QTimer watch;
    watch.callOnTimeout([&] {
      auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
      if (box == nullptr) return;
      ++questions;
      QTest::mouseClick(box->button(answer), Qt::LeftButton);
    });
    watch.start(10);
    recovery.offer(window.get());
    return questions;
  }
};

TEST_F(Crashes, LeaveACopyThatIsOfferedUntilItIsSaved) {
  launch();
  std::optional<Recovery> recovery(std::in_place, *session, unsaved());
  click({0.0123, -0.0456});
  const Scene edited = scene();
  await([&] { return copies() == 1; });
  Recovery next(*session, unsaved());
  EXPECT_EQ(offer(next, QMessageBox::Discard), 0) << "the first window is still open";
  recovery.reset();

  session->open_empty();
  await([&] { return scene().shapes.empty(); });
  EXPECT_EQ(offer(next, QMessageBox::Cancel), 1);
  EXPECT_EQ(offer(next, QMessageBox::Open), 1);
  await([&] { return scene() == edited; });
  EXPECT_TRUE(window->isWindowModified());
  press("Ctrl+S");
  EXPECT_EQ(load_scene(to_path(folder.filePath("scene.toml"))), edited);
  EXPECT_TRUE(contents(folder.filePath("scene.toml")).contains("# A comment that saving must keep."));
  await([&] { return copies() == 0; });
}

TEST_F(Crashes, LeaveADamagedCopyAloneUntilItIsDiscarded) {
  launch();
  QDir().mkpath(unsaved());
  write_file("unsaved/" + QString(32, 'a') + ".toml", "format = 1\n[domain");
  Recovery recovery(*session, unsaved());
  offer(recovery, QMessageBox::Open);
  EXPECT_THAT(banner(), HasSubstr("not recovered"));
  EXPECT_EQ(copies(), 1);
  offer(recovery, QMessageBox::Discard);
  EXPECT_EQ(copies(), 0);
}

TEST_F(Crashes, AreWarnedOfWhereNoCopyCanBeKept) {
  launch();
  const Recovery recovery(*session, folder.filePath("scene.toml"));
  click({0, 0});
  await([&] { return banner().starts_with("Unsaved changes would not outlive a crash"); });
}

TEST_F(Window, KeepsItsChangesAndRunsOnWhenItsDeviceIsLost) {
  launch("", Drawing::no_opengl, with_faulty(Failure::lost));
  click({0, 0});
  await([&] { return window->findChild<QAbstractButton*>("faulty") != nullptr; });
  QTest::mouseClick(find("faulty"), Qt::LeftButton, {}, {6, find("faulty")->height() / 2});
  await([&] { return !banner().empty(); });
  EXPECT_THAT(banner(), HasSubstr("device lost"));
  await_steps(20);
  EXPECT_EQ(session->status().device.id, "cpu");
  EXPECT_EQ(session->status().scene->sources.size(), 1U);
  EXPECT_TRUE(window->isWindowModified());
}

}  // namespace
}  // namespace yeewave::gui
