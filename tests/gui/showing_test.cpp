// The gallery, the scales, and filming.
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QTest>

#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

TEST_F(Window, OpensASceneOfTheGalleryAndShowsItOnEachScale) {
  launch();
  press_and_answer("Ctrl+G", [](QWidget* dialog) {
    auto* list = dialog->findChild<QListWidget*>();
    list->setCurrentItem(list->findItems("Mie cylinder", Qt::MatchExactly).at(0));
    QTest::keyClick(list, Qt::Key_Return);
  });
  await([&] { return scene().shapes.at(0).name == "rod"; });
  await([&] { return find("settling")->isVisible(); });
  await_steps(300);
  press("Space");
  EXPECT_FALSE(find("warnings")->isVisible()) << "a pulse that is still under way is no fault";
  const auto shown = [&](const char* key, Quantity quantity, bool in_decibels = false) {
    press(key);
    await([&] {
      return view()->figure().legend.quantity == quantity &&
             view()->figure().legend.in_decibels == in_decibels;
    });
    return *view()->frame();
  };
  const Frame material = shown("6", Quantity::permittivity);
  EXPECT_FLOAT_EQ(material.legend.floor + std::ranges::max(material.picture.values), 4);
  const Frame field = shown("4", Quantity::field);
  const Frame level = shown("D", Quantity::field, true);
  const auto [least, most] = std::ranges::minmax(field.picture.values);
  EXPECT_NEAR(level.legend.floor + std::ranges::max(level.picture.values),
              20 * std::log10(std::max(-least, most)), 1e-3);
}

TEST_F(Window, ShowsIntensityArrowsAndAMonitorsPhaseOnAScaleThatCanBeFixed) {
  launch();
  click({-0.05, 0});
  press("5");
  press("A");
  await([&] { return view()->figure().flow && view()->figure().legend == Legend{Quantity::intensity}; });
  const auto set_scale = [&](const char* text) {
    press_and_answer("Shift+H", [text](QWidget* dialog) {
      QTest::keyClicks(dialog->findChild<QLineEdit*>(), text);
      QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
    });
  };
  set_scale("123");
  await([&] { return view()->figure().limit == 123; });
  set_scale("-1");
  EXPECT_THAT(banner(), testing::HasSubstr("scale"));
  EXPECT_EQ(view()->subject().limit, 123);
  press("H");
  await([&] { return view()->figure().limit != 123; });

  press("8");
  await([&] { return view()->figure().legend.caption.ends_with("field monitor"); });
  press("I");
  drag({-0.02, -0.02}, {0.01, 0.02});
  press("F");
  await([&] { return view()->figure().legend.caption.ends_with("Hz"); });
  EXPECT_NEAR(std::ranges::max(view()->frame()->picture.values), 180, 5);
}

TEST_F(Window, OpensADroppedSceneAndRemembersItsDocks) {
  launch();
  QMimeData file;
  file.setUrls({QUrl::fromLocalFile(YEEWAVE_SOURCE_DIR "/resources/scenes/grating.toml")});
  QDragEnterEvent enter({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
  QDropEvent drop({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QApplication::sendEvent(window.get(), &drop);
  await([&] { return scene().shapes.at(0).name == "bar"; });

  find("Devices")->close();
  window->close();
  window.reset();
  launch();
  EXPECT_FALSE(find("Devices")->isVisible());
}

TEST_F(Window, FilmsTheSceneUnlessThatIsCancelled) {
  if (QStandardPaths::findExecutable("ffprobe").isEmpty()) GTEST_SKIP() << "ffmpeg is not installed";
  launch();
  window->resize(window->minimumSizeHint());
  QTimer impatience;
  impatience.callOnTimeout([&] {
    if (auto* dialog = window->findChild<QProgressDialog*>(); dialog != nullptr && dialog->isVisible())
      QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
  });
  impatience.start(0);
  press_and_name_file("Ctrl+Shift+V", "wave.mp4");
  impatience.stop();
  await([&] { return banner().contains("cancelled"); });
  EXPECT_FALSE(QFile::exists(folder.filePath("wave.mp4")));

  click({0, 0});
  press_and_name_file("Ctrl+Shift+V", "wave.mp4");
  QProcess probe;
  probe.start("ffprobe",
              {"-show_entries", "stream=nb_frames", "-of", "csv=p=0", folder.filePath("wave.mp4")});
  probe.waitForFinished(-1);
  EXPECT_EQ(probe.readAllStandardOutput().trimmed().toInt(), 360);
}

TEST_F(Window, GainsNoWidgetFromADockThatComesAndGoes) {
  launch();
  const auto children_after = [&](int times) {
    for (int n = 0; n < 2 * times; ++n) {
      for (const char* name : {"Warnings", "Plots"})
        window->findChild<QDockWidget*>(name)->setVisible(n % 2 == 0);
      window->layout()->activate();
    }
    return window->children().size();
  };
  const qsizetype first = children_after(1);
  EXPECT_EQ(children_after(10), first);
}

}  // namespace
}  // namespace yeewave::gui
