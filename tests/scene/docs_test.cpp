#include "core/scene/keys.hpp"
#include "core/scene/materials.hpp"
#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

std::string page(const std::string& name) { return read_scene_text(YEEWAVE_SOURCE_DIR "/docs/" + name); }

TEST(Docs, TheSceneReferenceHasEveryKeyAndAnExampleThatReads) {
  const std::string text = page("scenes.md");
  const auto expect_keys = [&](auto objects) {
    for (auto& object : objects) {
      for (const Field& field : fields(object))
        EXPECT_NE(text.find("`" + std::string(field.key) + "`"), std::string::npos) << field.key;
    }
  };
  const Scene scene = sample_scene();
  expect_keys(std::array{scene.domain});
  expect_keys(std::array{scene.run});
  expect_keys(scene.materials);
  expect_keys(scene.shapes);
  expect_keys(scene.sources);
  expect_keys(scene.monitors);

  const std::size_t start = text.find("```toml\n") + 8;
  EXPECT_EQ(parse_scene(text.substr(start, text.find("```", start) - start)).monitors.size(), 1U);
}

TEST(Docs, TheMaterialsPageHasEveryEntry) {
  for (const Material& material : material_library())
    EXPECT_THAT(page("materials.md"), HasSubstr("`" + material.name + "`"));
}

}  // namespace
}  // namespace yeewave
