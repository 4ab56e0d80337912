// What a scene is told before it runs.
#include <gmock/gmock.h>

#include "core/model/model.hpp"
#include "tests/support/on_device.hpp"

namespace yeewave::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Summary optical(const char* domain, const char* material, const char* size = "1e-6",
                const char* wavelength = "1.55 um") {
  return summarize(*build_model(scene_of(R"(
    domain = { size = ["9 um", "9 um"]<> }
    shapes = [{ name = "rod", type = "rectangle", center = [0, 0], size = [2e-6, <>], material = "<>" }]
    sources = [{ type = "point", position = ["3 um", 0], waveform = { type = "sine", wavelength = "<>" } }])",
                                         domain, size, material, wavelength)));
}

TEST(Advice, TheCellFollowsTheDensestMediumOrTheSkinDepth) {
  EXPECT_NEAR(optical("", "silicon").cell.x, 1.55e-6 / 3.48 / 20, 0.3e-9);
  EXPECT_NEAR(optical("", "pec").cell.x, 1.55e-6 / 20, 1e-9);
  EXPECT_LT(optical("", "gold").cell.x, 10e-9);
  for (const char* material : {"silicon", "pec", "gold"})
    EXPECT_THAT(optical("", material).warnings, IsEmpty()) << material;
}

TEST(Advice, WarningsNameTheRemedy) {
  EXPECT_THAT(optical(", cell = 1e-7", "silicon").warnings,
              ElementsAre(AllOf(HasSubstr("\"silicon\""), HasSubstr("set `cell` to 22.3 nm"))));
  EXPECT_THAT(optical(", cell = 4e-8", "gold").warnings, ElementsAre(HasSubstr("skin depth")));
  EXPECT_THAT(optical("", "silicon", "5e-9").warnings,
              ElementsAre(AllOf(HasSubstr("\"rod\""), HasSubstr("less than a cell"))));
  EXPECT_THAT(optical("", "pec", "5e-9").warnings, IsEmpty());
  EXPECT_THAT(optical("", "concrete").warnings, ElementsAre(HasSubstr("hold from")));
}

TEST(Advice, SourcesAndProbesThatCannotStandAreRefusedByName) {
  const auto refusal = [](const char* boundary, const char* source) -> std::string {
    try {
      build_model(scene_of(R"(
        domain = { size = [1, 1], cell = 0.01, boundary = <> }
        shapes = [{ type = "circle", center = [0, 0], radius = 0.1, material = "pec" },
                  { type = "rectangle", center = [0, -0.5], size = [3, 0.2], material = "concrete" }]
        sources = [{ name = "tx", <>, waveform = { type = "sine", frequency = 1e9 } }])",
                           boundary, source));
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  };
  const auto says = [](const char* text) {
    return AllOf(HasSubstr("scene.toml:6:"), HasSubstr("\"tx\""), HasSubstr(text));
  };
  EXPECT_THAT(refusal("'pml'", "type = 'point', position = [0.6, 0]"), says("outside the domain"));
  EXPECT_THAT(refusal("'pml'", "type = 'point', position = [0.02, 0]"), says("in metal"));
  EXPECT_THAT(refusal("'pml'", "type = 'point', position = [0.02, 0], component = 'x'"), says("in metal"));
  EXPECT_THAT(refusal("'pec'", "type = 'point', position = [0.5, 0]"), says("off the wall"));
  EXPECT_THAT(refusal("'pml'", "type = 'line', from = [1, 0], to = [1, 1]"), says("no length inside"));
  EXPECT_THAT(refusal("'pml'", "type = 'plane_wave', angle = 290"), says("crosses a material boundary"));
  EXPECT_THAT(refusal("{ x = 'periodic' }", "type = 'plane_wave', angle = 290"), says("oblique"));
  EXPECT_THAT(refusal("'pml'", "type = 'beam', position = [-0.3, -0.3], waist = 0.2"),
              says("crosses a material boundary"));
  EXPECT_EQ(refusal("'pml'", "type = 'plane_wave', angle = 270"), "accepted");
  EXPECT_EQ(refusal("'pml'", "type = 'point', position = [0.5, 0.5]"), "accepted");
}

TEST(Advice, ALosslessSceneTakesUnderFortyBytesACell) {
  Scene scene = load_scene(YEEWAVE_SOURCE_DIR "/resources/scenes/benchmark.toml");
  for (const Polarization polarization : {Polarization::ez, Polarization::hz}) {
    scene.domain.polarization = polarization;
    const Summary summary = summarize(*build_model(scene));
    EXPECT_LT(static_cast<double>(summary.device_bytes) / summary.cell_count(), 40);
  }
}

}  // namespace
}  // namespace yeewave::test
