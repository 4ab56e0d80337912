// Sweeps, from the window.
#include <H5Cpp.h>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

#include "app/gui/text.hpp"
#include "core/engine/run.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

using testing::HasSubstr;

class Sweeps : public Window {
 protected:
  void SetUp() override {
    launch("", Drawing::no_opengl);
    session->open_built_in("buried-pipe.toml");
    await([&] { return !scene().sources.empty(); });
    press("Ctrl+R");
    front = find("sweep_window");
  }

  std::string text_of(const char* label) const { return find<QLabel>(label)->text().toStdString(); }
  void await_end() const {
    await([&] { return find<QPushButton>("start")->text() == "&Run"; });
  }
  void set_count(const char* count) {
    front->findChild<QSpinBox*>()->setFocus();
    press("Ctrl+A");
    QTest::keyClicks(front->focusWidget(), count);
  }
  void export_to(const QString& name) {
    press_and_name_file("Alt+E", name);
    await([&] { return text_of("summary") == "Exported " + name.toStdString() + "."; });
  }
};

TEST_F(Sweeps, DrawTheBuriedPipesHyperbolaAsTheyAreOffered) {
  set_count("7");
  press("Return");
  EXPECT_FALSE(session->playing());
  await_end();
  EXPECT_EQ(text_of("summary"), "7 of 7 cases done");
  EXPECT_TRUE(session->playing());
  EXPECT_FALSE(window->isWindowModified());

  export_to("scan.csv");
  const QList<QByteArray> rows = contents(folder.filePath("scan.csv")).trimmed().split('\n');
  EXPECT_EQ(rows.front(), "sources.tx.position.x (m),t (s),Ez (V/m)");
  // By the transmitter's place, the time and the value of the largest swing after the direct wave.
  std::map<double, Vec2> echoes;
  for (const QByteArray& row : rows.mid(1)) {
    const QList<QByteArray> cells = row.split(',');
    const Vec2 sample{cells[1].toDouble(), std::abs(cells[2].toDouble())};
    Vec2& echo = echoes[cells[0].toDouble()];
    if (sample.x > 1.9e-9 && sample.y > echo.y) echo = sample;
  }
  ASSERT_EQ(echoes.size(), 7U);
  const auto flight = [](double tx) {
    return (std::hypot(tx - 0.12, 0.09) + std::hypot(tx + 0.04 - 0.12, 0.09)) * std::sqrt(6) / kLightSpeed;
  };
  for (const auto& [tx, echo] : echoes)
    EXPECT_NEAR(echo.x - echoes.at(0.1).x, flight(tx) - flight(0.1), 5e-11) << tx;

  export_to("scan.h5");
  const H5::DataSet traces =
      H5::H5File(folder.filePath("scan.h5").toStdString(), H5F_ACC_RDONLY).openDataSet("/monitors/rx/Ez");
  std::vector<double> stored(traces.getSpace().getSimpleExtentNpoints());
  traces.read(stored.data(), H5::PredType::NATIVE_DOUBLE);
  Scene first = scene();
  set_value(first, "sources.tx.position.x", "40 mm");
  set_value(first, "monitors.rx.position.x", "80 mm");
  Simulation plain(first, find_device("cpu"));
  run_to_end(plain);
  stored.resize(stored.size() / 7);
  EXPECT_EQ(stored, plain.results()["rx"]["Ez"].values);

  export_to("map.png");
  QTest::mouseClick(find("forms"), Qt::LeftButton, {}, find<QTabBar>("forms")->tabRect(1).center());
  export_to("curves.png");
  const QImage map(folder.filePath("map.png"));
  EXPECT_FALSE(map.isNull());
  EXPECT_NE(map, QImage(folder.filePath("curves.png")));
}

TEST_F(Sweeps, KeepWhatTheyHaveWhenCancelledAndWhenTheNextIsRefused) {
  set_count("1000");
  press("Return");
  await([&] { return find("save")->isEnabled(); });
  press("Alt+C");
  await([&] { return text_of("summary").ends_with("of 1000 cases done; stopped"); });
  export_to("before.csv");

  for (const auto& [values, complaint] : {std::pair{"3 ns : 4 ns", "ns"}, {"", "needs values"}}) {
    find("values")->setFocus();
    press("Ctrl+A");
    press("Del");
    type_into("values", values);
    await_end();
    EXPECT_THAT(text_of("complaint"), HasSubstr(complaint));
  }
  export_to("after.csv");
  EXPECT_EQ(contents(folder.filePath("after.csv")), contents(folder.filePath("before.csv")));
}

TEST_F(Sweeps, VaryTheSelectedObjectAndReportACaseThatFails) {
  press("Esc");
  QWidget* dialog = std::exchange(front, nullptr);
  press("V");
  click({0.12, 0.08});
  press("Ctrl+R");
  front = dialog;
  ASSERT_EQ(front->findChildren<QLineEdit*>("values").size(), 1);
  EXPECT_EQ(front->findChildren<QComboBox*>().back()->currentText(), "radius");
  // The last pipe swallows the transmitter.
  type_into("values", "5 mm, 10 mm, 99 mm");
  await_end();
  EXPECT_EQ(text_of("summary"), "2 of 3 cases done, 1 failed");
  EXPECT_THAT(text_of("complaint"), HasSubstr("shapes.pipe.radius=99 mm"));
}

}  // namespace
}  // namespace yeewave::gui
