// Drawing a scene, reshaping it and measuring it.
#include <QApplication>
#include <QMenu>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>
#include <QTreeWidget>

#include "app/gui/text.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Window, DrawsEachShapeInOneStepAndReopensThemEqual) {
  launch();
  double x = -0.09;
  for (const char* key : {"B", "C", "O", "E", "U", "W"}) {
    press(key);
    drag({x, -0.01}, {x + 0.01, 0});
    x += 0.03;
  }
  press("Y");
  for (const Vec2 corner : {Vec2{-0.08, 0.03}, {-0.04, 0.03}, {-0.04, 0.05}, {-0.06, 0.04}}) click(corner);
  press("Return");
  ASSERT_EQ(scene().shapes.size(), 8U);
  EXPECT_EQ(session->document().history().count(), 7);
  EXPECT_THAT(scene().shapes[1].size, IsNear(0.01, 0.01));
  EXPECT_NEAR(scene().shapes[3].outer_radius, 0.014, 5e-4);
  EXPECT_EQ(scene().shapes[6].material, "pec");
  EXPECT_THAT(scene().shapes[7].points, ElementsAre(IsNear(-0.08, 0.03), IsNear(-0.04, 0.03),
                                                    IsNear(-0.04, 0.05), IsNear(-0.06, 0.04)));

  const Scene drawn = scene();
  click({0, 0.03});
  click({0.02, 0.05});
  press("Esc");
  EXPECT_EQ(scene(), drawn);

  QImage picture(8, 4, QImage::Format_RGB32);
  picture.fill(Qt::black);
  picture.save(folder.filePath("plate.png"));
  press_and_name_file("Ctrl+I", "plate.png");
  EXPECT_THAT(scene().shapes.at(8).size, IsNear(0.1, 0.05));
  await_run();
  press("Ctrl+S");
  EXPECT_EQ(load_scene(to_path(folder.filePath("scene.toml"))), scene());
  EXPECT_THAT(find<QMenu>("recent")->actions().at(0)->text().toStdString(), HasSubstr("scene.toml"));
}

TEST_F(Window, DrawsEachSourceAndMonitorAndPlotsWhatTheyRead) {
  launch();
  const auto add = [&](const char* key, Vec2 from, Vec2 to) {
    const Scene before = scene();
    press("Esc");
    press(key);
    drag(from, to);
    await_run();
    EXPECT_NE(scene(), before) << key << ": " << banner();
  };
  add("U", {-0.1, -0.01}, {0.1, -0.01});
  for (const char* key : {"L", "Shift+S", "Shift+B"}) {
    add(key, {-0.06, -0.04}, {-0.06, 0.02});
    press("Ctrl+Z");
  }
  press("Ctrl+Z");
  add("Shift+W", {0.04, 0.01}, {0.08, 0.05});
  add("Shift+C", {0, 0}, {0, 0});
  add("X", {-0.08, -0.02}, {-0.08, 0.02});
  add("I", {-0.06, -0.05}, {-0.02, -0.05});
  add("Shift+F", {0.03, 0}, {0.09, 0.056});
  press("M");
  await_run();
  await(
      [&] { return session->status().progress == 1 && find<QTabBar>("plots")->tabText(5) == "far_field1"; });

  auto* tabs = find<QTabBar>("plots");
  QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(3).center());
  const auto exported = [&](const char* name) {
    press_and_name_file("Ctrl+Shift+P", name);
    return contents(folder.filePath(name)).toStdString();
  };
  EXPECT_THAT(exported("plot.csv"), StartsWith("curve,f (Hz),width (m)\n\"scattering\","));
  EXPECT_THAT(exported("plot.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(exported("plot.pdf"), StartsWith("%PDF"));
}

TEST_F(Window, PlotsTheOrdersAndTheModesOfAPeriodicScene) {
  launch();
  auto* tree = find<QTreeWidget>();
  QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                    tree->visualItemRect(tree->topLevelItem(0)).center());
  QTest::keyClick(find("boundary.top"), Qt::Key_End);
  ASSERT_EQ(scene().domain.boundary[1][0], Boundary::periodic);
  press("S");
  click({-0.08, 0.02});
  press("Shift+O");
  drag({-0.04, -0.06}, {-0.04, 0.06});
  await([&] { return find<QTabBar>("plots")->tabText(2) == "orders1" || !banner().empty(); });
  press("U");
  drag({-0.02, -0.01}, {0.1, -0.01});
  press("Shift+M");
  drag({0.04, -0.04}, {0.04, 0.01});
  await([&] { return find<QTabBar>("plots")->tabText(3) == "mode1" || !banner().empty(); });
  EXPECT_EQ(banner(), "");
  EXPECT_EQ(find<QTabBar>("plots")->tabText(2), "orders1");
  EXPECT_EQ(find<QTabBar>("plots")->tabText(4), "Profile of mode1");
}

TEST_F(Window, ReshapesCopiesAndOrdersShapes) {
  launch();
  press("B");
  drag({-0.06, -0.01}, {-0.02, 0.01});
  press("V");
  drag({-0.02, 0.01}, {0, 0.03});
  EXPECT_THAT(scene().shapes.at(1).size, IsNear(0.06, 0.04));
  drag(view()->viewport().to_place(view()->viewport().to_pixel({0, 0.01}) + Vec2{26, 0}), {-0.03, 0.05});
  EXPECT_EQ(scene().shapes[1].angle, 90);

  click({0.06, 0.03}, Qt::ShiftModifier);
  drag({-0.03, 0.01}, {-0.04, 0});
  EXPECT_THAT(scene().shapes[0].center, IsNear(0.05, 0.02));
  EXPECT_THAT(scene().shapes[1].center, IsNear(-0.04, 0));
  press("Up");
  EXPECT_GT(scene().shapes[1].center.y, 0);
  press("Down");
  press("Ctrl+D");
  press("Ctrl+X");
  EXPECT_EQ(scene().shapes.size(), 2U);
  press("Ctrl+V");
  EXPECT_EQ(scene().shapes.at(3).name, "rectangle2");
  press("Del");

  click({0.05, 0.02});
  press("Ctrl+]");
  press("Ctrl+L");
  EXPECT_EQ(scene().shapes.at(1).material, "pec");
  EXPECT_EQ(scene().shapes[1].repeat.copies(), 9);

  click({-0.04, 0});
  press("Ctrl+M");
  type_into("epsilon", "2.5");
  EXPECT_EQ(scene().materials.at(0).epsilon, 2.5);

  auto* tree = find<QTreeWidget>();
  tree->scrollToTop();
  QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                    tree->visualItemRect(tree->topLevelItem(0)).center());
  type_into("cell", "2 mm");
  await([&] { return banner().contains("started again"); });
}

TEST_F(Window, FindsTheQOfARingDrawnInAnEmptyScene) {
  launch();
  press("Ctrl+N");
  await([&] { return scene().shapes.empty() && !find("Plots")->isVisible(); });
  QApplication::processEvents();
  press("O");
  drag({0, 0}, {0.04, 0});
  press("S");
  click({-0.03, 0});
  press("Q");
  click({0.01, 0.03});
  press("M");
  await_run();
  await([&] { return session->status().progress == 1; });

  EXPECT_GT(find("plots")->height(), 10);
  // A whispering gallery holds its higher orders longer.
  const auto* table = find<QTableWidget>();
  ASSERT_GE(table->rowCount(), 3);
  const auto q = [&](int row) { return table->item(row, 2)->text().toDouble(); };
  EXPECT_GT(q(0), 10);
  double best = 0;
  for (int row = 1; row < table->rowCount(); ++row) best = std::max(best, q(row));
  EXPECT_GT(best, 5 * q(0));
}

}  // namespace
}  // namespace yeewave::gui
