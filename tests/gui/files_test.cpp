// Opening, saving and exporting.
#include <H5Cpp.h>

#include <QMessageBox>
#include <QOpenGLWidget>
#include <QPushButton>
#include <QTest>

#include <algorithm>

#include "app/gui/look/theme.hpp"
#include "app/gui/text.hpp"
#include "core/scene/scene_file.hpp"
#include "tests/gui/window_fixture.hpp"

namespace yeewave::gui {
namespace {

using testing::HasSubstr;

auto choose(QMessageBox::StandardButton answer) {
  return [answer](QWidget* dialog) {
    QTest::mouseClick(qobject_cast<QMessageBox*>(dialog)->button(answer), Qt::LeftButton);
  };
}

int difference(QRgb a, QRgb b) {
  return std::max(
      {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

TEST_F(Window, ExportsTheFieldAsHdf5AndCsv) {
  launch();
  click({-0.03, 0.02});
  await_run();
  await_steps(60);
  press("Space");
  const Capture capture = session->run().capture().get();
  const std::vector<float>& field = capture.snapshot.fields[0];

  press_and_name_file("Ctrl+Shift+E", "field");
  await([&] { return banner() == "Exported field.h5."; });
  const H5::H5File file(folder.filePath("field.h5").toStdString(), H5F_ACC_RDONLY);
  const H5::DataSet dataset = file.openDataSet("/fields/Ez");
  std::vector<float> stored(dataset.getSpace().getSimpleExtentNpoints());
  dataset.read(stored.data(), H5::PredType::NATIVE_FLOAT);
  EXPECT_EQ(stored, field);
  EXPECT_TRUE(file.nameExists("/monitors/rx"));

  press_and_name_file("Ctrl+Alt+E", "field.csv");
  await([&] { return banner() == "Exported field.csv."; });
  const QList<QByteArray> rows = contents(folder.filePath("field.csv")).trimmed().split('\n');
  ASSERT_EQ(rows.size(), 201 * 121 + 1);
  const auto crest = std::ranges::max_element(field);
  ASSERT_GT(*crest, 0);
  EXPECT_FLOAT_EQ(rows[1 + (crest - field.begin())].split(',')[2].toFloat(), *crest);
  EXPECT_FALSE(session->playing());
}

class Looks : public Window, public testing::WithParamInterface<std::tuple<Drawing, Theme>> {};

TEST_P(Looks, AnLShapeIsTheSameWayUpInTheWindowAndThePng) {
  const auto [drawing, theme] = GetParam();
  launch(R"([[shapes]]
type = "polygon"
points = [[-0.08, 0.05], [-0.08, -0.05], [0, -0.05], [0, -0.03], [-0.06, -0.03], [-0.06, 0.05]]
material = "pec"
)",
         drawing);
  apply_theme(theme);
  const bool has_opengl = window->findChild<QOpenGLWidget*>() != nullptr;
  if (drawing == Drawing::opengl_if_present && !has_opengl) GTEST_SKIP() << "this display has no OpenGL 3.3";
  EXPECT_EQ(has_opengl, drawing == Drawing::opengl_if_present);
  // Single steps from rest give the same field however busy the machine is.
  press("Space");
  click({-0.03, 0.02});
  await_run();
  press("Esc");
  press("R");
  for (int n = 0; n < 150; ++n) session->run().step();
  await([&, time = session->run().capture().get().record.time] {
    return view()->frame()->picture.time == time;
  });

  const QImage seen = view()->grab().toImage();
  press_and_name_file("Ctrl+E", "field.png");
  await([&] { return banner() == "Exported field.png."; });
  const QImage saved = QImage(folder.filePath("field.png"))
                           .scaled(seen.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

  const QRgb rest = colour_of(colour_map(theme), 0);
  for (const QImage& image : {seen, saved}) {
    const QRgb metal = image.pixel(pixel({0.06, 0.03}));
    EXPECT_GT(difference(metal, rest), 60);
    EXPECT_LT(difference(image.pixel(pixel({-0.07, 0.04})), metal), 3) << "the top of the upright";
    EXPECT_LT(difference(image.pixel(pixel({-0.01, -0.04})), metal), 3) << "the end of the foot";
    EXPECT_LT(difference(image.pixel(pixel({-0.09, -0.055})), rest), 8) << "the shadow";
  }
  int coloured = 0;
  for (int millimetres = -55; millimetres <= 55; ++millimetres) {
    const QPoint at = pixel({-0.04, 1e-3 * millimetres + 5e-4});
    if (millimetres > -52 && millimetres < -28) continue;
    EXPECT_LT(difference(seen.pixel(at), saved.pixel(at)), 16) << millimetres;
    coloured += difference(seen.pixel(at), rest) > 30 ? 1 : 0;
  }
  EXPECT_GT(coloured, 20);
}

INSTANTIATE_TEST_SUITE_P(Window, Looks,
                         testing::Values(std::tuple(Drawing::opengl_if_present, Theme::light),
                                         std::tuple(Drawing::opengl_if_present, Theme::dark),
                                         std::tuple(Drawing::no_opengl, Theme::light)));

TEST_F(Window, AsksBeforeLosingChangesAndSavesASceneThatReopensEqual) {
  launch();
  click({0.0123, -0.0456});
  const Scene edited = scene();
  EXPECT_TRUE(window->isWindowModified());
  press_and_answer("Ctrl+Q", choose(QMessageBox::Cancel));
  EXPECT_TRUE(window->isVisible());

  press_and_answer("Ctrl+N", choose(QMessageBox::Save));
  await([&] { return scene().shapes.empty(); });
  EXPECT_TRUE(contents(folder.filePath("scene.toml")).contains("# A comment that saving must keep."));
  press_and_name_file("Ctrl+O", "scene.toml");
  await([&] { return scene() == edited; });
  EXPECT_FALSE(window->isWindowModified());

  press_and_name_file("Ctrl+Shift+S", "copy");
  EXPECT_EQ(load_scene(to_path(folder.filePath("copy.toml"))), edited);
}

TEST_F(Window, KeepsItsSceneWhenAnotherFailsToOpen) {
  launch();
  const ScenePtr before = session->document().scene();
  write_file("typo.toml", "format = 1\n[domain]\nsise = [1, 1]\n");
  write_file("outside.toml",
             "format = 1\n[domain]\nsize = [1, 1]\ncell = 0.1\n"
             "[[monitors]]\nname = \"far\"\ntype = \"probe\"\nposition = [9, 9]\n");
  for (const std::string name : {"typo.toml", "outside.toml"}) {
    press_and_name_file("Ctrl+O", qt(name));
    await([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), HasSubstr(name + ":"));
    await_steps(5);
    EXPECT_EQ(session->document().scene(), before);
    EXPECT_EQ(session->status().scene, before);
  }
}

TEST_F(Window, StaysOpenAndModifiedWhenItCannotSave) {
  launch();
  click({0, 0});
  folder.remove();
  press_and_answer("Ctrl+Q", choose(QMessageBox::Save));
  EXPECT_THAT(banner(), HasSubstr("was not saved"));
  EXPECT_TRUE(window->isVisible() && window->isWindowModified());
}

TEST_F(Window, OpensOnTheWelcomeWaveWhenItsArgumentsAreBad) {
  session = std::make_unique<Session>(host_devices(), "abacus");
  window = std::make_unique<MainWindow>(*session);
  session->open("no such scene.toml");
  window->show();
  await([&] { return view()->frame() && crest_level(view()->frame()->picture.values) > 0; });
  EXPECT_THAT(banner(), testing::AllOf(HasSubstr("no such scene.toml"), HasSubstr("abacus")));
  EXPECT_THAT(session->status().summary.warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace yeewave::gui
