#include "core/scene/materials.hpp"
#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Writer, AnUnchangedSceneKeepsItsText) { EXPECT_EQ(to_toml(sample_scene()), sample_text()); }

TEST(Writer, AChangeTouchesOnlyItsOwnValue) {
  Scene scene = sample_scene();
  scene.domain.size.y = 0.0125;
  scene.sources[0].waveform.bandwidth = {2e13};
  EXPECT_EQ(to_toml(scene),
            replaced(replaced(sample_text(), "\"8 um\"]", "\"12.5 mm\"]"), "\"200 nm\"", "\"20 THz\""));
}

TEST(Writer, CommentsOutliveTheValuesBesideThem) {
  Scene scene = sample_scene();
  scene.materials[1].lorentz.clear();
  scene.materials[1].conductivity = 0;
  EXPECT_THAT(to_toml(scene), AllOf(HasSubstr("# inside a list\n"), HasSubstr("# above a key\n")));
  EXPECT_EQ(parse_scene(to_toml(scene)), scene);
}

TEST(Writer, KeepsTheCommentsOfEveryLayout) {
  const Scene scene = parse_scene(R"(# one
domain.size = [1, 1] # two
shapes = [ # three
  { type = "circle", center = [0, 0], radius = 1, material = "a" }, # four
]
# five
[materials]
a = { epsilon = 2 } # six
[[materials.b.drude]] # seven
plasma = 1e9
[[sources]]
type = "point"
position = [0, 0]
# eight
[sources.waveform]
type = "sine" # nine
frequency = 1e9)");
  const std::string text = to_toml(scene);
  EXPECT_EQ(parse_scene(text), scene);
  for (const std::string comment : {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}) {
    EXPECT_THAT(text, HasSubstr("# " + comment));
    EXPECT_EQ(text.find("# " + comment), text.rfind("# " + comment));
  }
}

TEST(Writer, ASceneMadeInCodeIsWrittenWithUnitsAndWithoutDefaults) {
  Scene scene = sample_scene();
  scene.provenance = scene.domain.provenance = scene.run.provenance = {};
  const auto forget = [](auto& list) {
    for (auto& object : list) object.provenance = {};
  };
  forget(scene.materials);
  forget(scene.shapes);
  forget(scene.sources);
  forget(scene.monitors);
  scene.materials.insert(scene.materials.end(), material_library().begin() + 2, material_library().end());
  scene.shapes[0].name = "a \"quoted\" \\ name";
  const std::string text = to_toml(scene);
  EXPECT_EQ(parse_scene(text), scene);
  EXPECT_THAT(text, AllOf(HasSubstr("cell = \"20 nm\"\n"), Not(HasSubstr("pml_cells")),
                          Not(HasSubstr("amplitude = 1"))));
}

TEST(Writer, PicturesStayWhereTheyAreWhenTheSceneMoves) {
  const Scene scene = parse_scene(sample_text(), "/designs/a.toml");
  const std::string moved = to_toml(scene, "/designs/old");
  EXPECT_THAT(moved, HasSubstr("file = \"../pictures/mask.png\""));
  EXPECT_EQ(parse_scene(moved, "/designs/old/a.toml"), scene);
}

}  // namespace
}  // namespace yeewave
