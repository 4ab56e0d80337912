// Placing, moving, tuning and deleting, with the wave running.
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <algorithm>

#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

using testing::HasSubstr;

/// Where the picture's field is strongest.
Vec2 brightest(const Picture& picture) {
  const auto n = std::ranges::max_element(picture.values, {}, [](float value) { return std::abs(value); }) -
                 picture.values.begin();
  const auto [row, column] = std::div(static_cast<int>(n), picture.width);
  return picture.extent.low + picture.extent.size().x / picture.width * Vec2{column + 0.5, row + 0.5};
}

TEST_F(Window, PlacesDragsTunesAndDeletesASourceWithoutStoppingTheWave) {
  launch();
  await_steps(10);
  const auto await_glow_at = [&](Vec2 place) {
    await([&] { return length(brightest(view()->frame()->picture) - place) < 2e-3; });
  };
  click({-0.05, 0.02});
  ASSERT_EQ(scene().sources.size(), 1U);
  EXPECT_THAT(scene().sources[0].position, IsNear(-0.05, 0.02));
  await_glow_at({-0.05, 0.02});
  const Scene placed = scene();
  const std::int64_t step = session->status().step;

  hold({{-0.05, 0.02}, {-0.04, 0}, {-0.02, -0.01}, {-0.01, -0.04}});
  let_go();
  EXPECT_THAT(scene().sources[0].position, IsNear(-0.01, -0.04));
  await_glow_at({-0.01, -0.04});

  type_into("waveform.frequency", "7.5 GHz");
  await_run();
  EXPECT_EQ(session->status().scene->sources[0].waveform.frequency.value, 7.5e9);

  press("Del");
  await_run();
  EXPECT_TRUE(session->status().scene->sources.empty());
  EXPECT_GT(session->status().step, step);
  EXPECT_EQ(banner(), "");

  for (int n = 0; n < 3; ++n) press("Ctrl+Z");
  EXPECT_EQ(scene(), placed) << "the whole drag is one step";
  press("Ctrl+Z");
  EXPECT_FALSE(window->isWindowModified());
  press("Ctrl+Shift+Z");
  await_run();
  EXPECT_EQ(*session->status().scene, placed);
}

TEST_F(Window, ShowsABadValueAtItsFieldAndKeepsTheOldOne) {
  launch();
  click({0, 0});
  const Scene before = scene();
  auto* editor = find<QLineEdit>("waveform.frequency");
  const QString shown = editor->text();
  for (const char* text : {"3 ns", "-2 GHz", "fast", "1,5 GHz", " "}) {
    type_into("waveform.frequency", text);
    const auto* error = editor->parentWidget()->findChild<QLabel*>();
    EXPECT_TRUE(error->isVisible() && error->text().contains(shown)) << text;
    EXPECT_EQ(scene(), before);
  }
  press("Esc");
  EXPECT_EQ(editor->text(), shown);
}

TEST_F(Window, TakesBackADragThatIsCancelledOrEndsInMetal) {
  launch();
  hold({{0, 0}, {0.02, 0.02}});
  press("Esc");
  let_go();
  EXPECT_TRUE(scene().sources.empty());
  EXPECT_EQ(session->document().history().count(), 0);

  click({0.06, 0.03});
  await([&] { return scene().sources.empty(); });
  EXPECT_THAT(banner(), HasSubstr("source1"));
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_TRUE(session->document().selection().empty());

  hold({{0.02, 0.03}, {0.06, 0.03}, {0.09, 0.03}});
  let_go();
  await_run();
  EXPECT_THAT(scene().sources.at(0).position, IsNear(0.09, 0.03)) << "passing through is allowed";
}

TEST_F(Window, PlacesWhereThePointerIsAfterZoomAndPan) {
  launch();
  for (int n = 0; n < 3; ++n) press("Ctrl+=");
  press("V");
  hold({{0.01, 0}, {0.02, 0.005}});
  let_go();
  EXPECT_THAT(view()->viewport().visible().center(), IsNear(-0.01, -0.005));
  await([&] { return view()->frame()->picture.extent.size().x < 0.1; });
  press("P");
  click({-0.02, 0.003});
  EXPECT_THAT(scene().monitors.at(1).position, IsNear(-0.02, 0.003));
  press("Ctrl+0");
  EXPECT_NEAR(view()->viewport().visible().size().x, 0.2, 1e-9);
}

TEST_F(Window, ShowsWarningsAndNamesAsPlainText) {
  launch(R"([[sources]]
name = "<b>tx"
type = "point"
position = [0, 0]
waveform = { type = "sine", frequency = "5 GHz" }
)");
  EXPECT_FALSE(find("warnings")->isVisible());
  click({0, 0});
  type_into("waveform.frequency", "60 GHz");
  await([&] { return find("warnings")->isVisible(); });
  EXPECT_THAT(find<QLabel>("warnings")->text().toStdString(), HasSubstr("cell"));
  for (const QLabel* label : window->findChildren<QLabel*>()) EXPECT_EQ(label->textFormat(), Qt::PlainText);
}

}  // namespace
}  // namespace yeewave::gui
