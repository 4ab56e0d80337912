#include <fmt/format.h>

#include <random>
#include <regex>

#include "core/scene/limits.hpp"
#include "core/scene/spectral.hpp"
#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kDomain = "[domain]\nsize = [1, 1]\n";

std::string refusal_of(const std::string& text) {
  return refusal([&] { parse_scene(text); });
}

std::string times(std::int64_t count, const std::string& piece) {
  std::string text;
  for (std::int64_t n = 0; n < count; ++n) text += piece;
  return text;
}

TEST(Reader, ReadsTheDomainAndMaterials) {
  const Scene scene = sample_scene();
  EXPECT_EQ(scene.domain,
            (Domain{{10e-6, 8e-6},
                    Vec2{0, -4e-6},
                    2e-8,
                    Polarization::hz,
                    "oxide",
                    {{{Boundary::pmc, Boundary::pml}, {Boundary::periodic, Boundary::periodic}}},
                    12,
                    false}));
  EXPECT_EQ(scene.run, (yeewave::Run{.duration = 2e-12, .until_decay = 1e-6}));
  EXPECT_THAT(scene.materials, ElementsAre(Material{.name = "oxide", .index = 1.44},
                                           Material{.name = "lossy µ.metal",
                                                    .epsilon = 2,
                                                    .conductivity = 5e-3,
                                                    .mu = 1.5,
                                                    .debye = {{3, 9e-12}},
                                                    .drude = {{2.1e15, 12e12}},
                                                    .lorentz = {{1, 7e14, 1e12}, {2, 9e14, 0}},
                                                    .band = Vec2{1e14, 3e14},
                                                    .source = "a # that is no comment"}));
}

TEST(Reader, ReadsShapesSourcesAndMonitors) {
  const Scene scene = parse_scene(sample_text(), "/designs/a.toml");
  EXPECT_EQ(scene.shapes[0], (Shape{.name = "rod",
                                    .material = "silicon",
                                    .center = {1e-6, 0},
                                    .radius = 2e-7,
                                    .repeat = {{3, 2}, {{{1e-6, 0}, {0, 1e-6}}}}}));
  EXPECT_EQ(scene.shapes[2].repeat, (Repeat{{8, 1}, {{{6e-8, 0}, {}}}}));
  EXPECT_EQ(scene.shapes[6].file, "/designs/pictures/mask.png");
  EXPECT_EQ(scene.sources[0], (Source{.name = "tx",
                                      .waveform = {WaveformType::gaussian, {1.55e-6, true}, {2e-7, true}},
                                      .amplitude = -2,
                                      .phase = 90,
                                      .delay = 3e-15,
                                      .position = {1e-6, 2e-6},
                                      .component = Component::y,
                                      .repeat = {{4, 1}, {{{0, 1e-7}, {}}}},
                                      .phase_step = 45}));
  EXPECT_THAT(hertz(scene.monitors[1].frequencies), ElementsAre(190e12, 180e12));
  EXPECT_EQ(scene.monitors[2].frequencies, (Frequencies{{{1.5e-6, true}, {1.6e-6, true}}, 11}));
  EXPECT_THAT(scene.monitors[4].band, ElementsAre(Spectral{180e12}, Spectral{1.5e-6, true}));
}

TEST(Reader, ADomainAloneIsAScene) { EXPECT_EQ(parse_scene(kDomain), (Scene{.domain = {.size = {1, 1}}})); }

TEST(Reader, TakesAFileAsPeopleSaveAndTypeIt) {
  const Scene clean = sample_scene();
  EXPECT_EQ(parse_scene("\ufeff" + std::regex_replace(sample_text(), std::regex("\n"), "\r\n")), clean);
  EXPECT_EQ(parse_scene(std::regex_replace(sample_text(), std::regex("\n"), "\r")), clean);
  for (const auto& [old, with] : {std::pair{"[domain]", "[Domain]"},
                                  {"\"Hz\"", "\"hz\""},
                                  {"radius", "Radius"},
                                  {"\"plane_wave\"", "\"Plane wave\""},
                                  {"\"silicon\"", "\"Silicon\""},
                                  {"\"oxide\"", "'OXIDE'"},
                                  {"[\"1.55 um\"]", "\"1.55 um\""}}) {
    EXPECT_EQ(parse_scene(replaced(sample_text(), old, with)), clean) << with;
  }
}

TEST(Reader, AnErrorNamesFileLineAndColumn) {
  EXPECT_EQ(refusal_of(kDomain + "  cel = 1"),
            "scene.toml:3:3: [domain] has no key \"cel\"; did you mean \"cell\"?");
  EXPECT_THAT(refusal_of("[domain]\nsize = [\"1 µm\", \"1 s\"]"),
              StartsWith("scene.toml:2:17: size.y: \"1 s\" is a time"));
  EXPECT_THAT(refusal_of(kDomain + "cell = 2 mm"),
              AllOf(StartsWith("scene.toml:3:10: "), HasSubstr("quotes")));
  EXPECT_THAT(refusal_of(kDomain + "\n[[shapes]]\ntype = 'circle'"),
              StartsWith("scene.toml:4:1: this circle shape needs the key \"center\""));
  EXPECT_THAT(refusal_of(kDomain + "background = 'glas'"),
              AllOf(StartsWith("scene.toml:3:1: "), HasSubstr("did you mean \"glass\"?")));
}

TEST(Reader, EachMistakeIsNamedWithItsRemedy) {
  struct Mistake {
    const char* old;
    const char* with;
    const char* message;
  };
  const std::vector<Mistake> mistakes{
      {"format = 1", "format = 2\nnew_key = 1", "use a newer yeewave"},
      {"[[monitors]]", "[[monitor]]", "did you mean \"monitors\"?"},
      {"cell = 2.0e-8", "cell = 2", "a bare number is in metres"},
      {"cell = 2.0e-8", "cell =\u00a02.0e-8", "retype this space"},
      {"cell = 2.0e-8", "cell = nan", "not a finite number"},
      {"cell = 2.0e-8", "cell = 1,5", "decimals take a point"},
      {"cell = 2.0e-8", "cell = 1e-8\nCell = 1e-8", "has cell twice"},
      {"pml_cells = 12", "pml_cells = 2.5", "whole number"},
      {"pml_cells = 12", "pml_cells = 1e300", "must be at most 1000"},
      {"smoothing = false", "smoothing = 3", "true or false"},
      {"y = \"periodic\"", "top = \"periodic\"", "periodic on one side only"},
      {"until_decay = 1e-6", "steps = 5", "has both steps and duration"},
      {"until_decay = 1e-6", "until_decay = 1", "must be below 1"},
      {"index = 1.44", "index = 1.44\nepsilon = 2", "has both epsilon and index"},
      {"index = 1.44", "epsilon = -20", "drude = [{ plasma = \"886.337 THz\""},
      {"index = 1.44", "index = 1.44\n[materials.Glass]", "but the scene defines \"Glass\""},
      {"\"5 mS/m\"", "-1", "gain"},
      {"delta = 3", "delta = -3", "gain"},
      {"\"12 THz\"", "\"-12 THz\"", "gain"},
      {"\"circle\"", "\"cirlce\"", "did you mean \"circle\"?"},
      {"type = \"circle\"", "", "needs the key \"type\"; use one of circle, ring"},
      {"\"0.2 um\"", "\"-0.2 um\"", "radius must be above 0 m, not -200 nm"},
      {"[\"1 um\", 0]", "[1, 2, 3]", "must be a pair"},
      {"[3, 2]", "[100000, 100000]", "use at most 1000000"},
      {"count = 8", "count = [8, 8]", "copies that lie on each other"},
      {"inner_radius = \"1 um\"", "inner_radius = \"2 um\"", "less than outer_radius"},
      {"[[0, 0], [\"1 um\", 0], ", "[[0, 0], ", "at least 3"},
      {"\"wedge\"", "\"rod\"", "the name of an earlier one"},
      {"\"wedge\"", "\"a\\nb\"", "control character"},
      {"wavelength =", "frequency =", "use the key for a wavelength"},
      {", bandwidth = \"200 nm\"", "", "needs the key \"bandwidth\""},
      {"from = [0, \"-1 um\"]", "from = [0, \"1 um\"]", "has no length"},
      {"name = \"rx\"", "", "needs the key \"name\""},
      {"count = 11", "count = 1e9", "must be at most 100000"},
      {"[\"190 THz\", \"180 THz\"]", "[]", "is empty"},
      {"type = \"flux\"", "type = \"flux\"\nsize = [1, 1]", "has both from and size"},
  };
  for (const Mistake& mistake : mistakes) {
    EXPECT_THAT(refusal_of(replaced(sample_text(), mistake.old, mistake.with)),
                AllOf(StartsWith("scene.toml:"), HasSubstr(mistake.message)));
  }
  EXPECT_THAT(refusal_of(""), HasSubstr("no [domain]"));
  EXPECT_THAT(refusal_of(kDomain + "[shapes]"), HasSubstr("[[shapes]]"));
  EXPECT_THAT(refusal_of("\xff\xfe["), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal([] { load_scene(YEEWAVE_SOURCE_DIR "/tests"); }), HasSubstr("cannot read the scene"));
}

TEST(Reader, ChecksASceneMadeInCode) {
  Scene scene{.domain = {.size = {1, 1}}, .sources = {Source{}}};
  EXPECT_EQ(refusal([&] { check_scene(scene); }),
            "the point source at (0 m, 0 m) has a value out of range: waveform.frequency must be above 0 Hz, "
            "not 0 Hz");
  scene.sources[0].waveform.frequency.value = 1e9;
  scene.sources[0].position.y = NAN;
  EXPECT_THAT(refusal([&] { check_scene(scene); }), HasSubstr("position.y"));
}

TEST(Reader, RefusesWhatIsPastALimit) {
  EXPECT_THAT(refusal_of(std::string(limits::kFileBytes + 1, ' ')), HasSubstr("larger than 16 MiB"));
  EXPECT_THAT(refusal_of("a = " + times(100000, "[")), HasSubstr("nested"));
  EXPECT_THAT(refusal_of(times(100000, "a.") + "a = 1"), HasSubstr("nested"));
  EXPECT_THAT(refusal_of("a = [" + times(limits::kValues, "0,") + "]"), HasSubstr("values"));
}

TEST(Reader, TakesTensOfThousandsOfObjects) {
  std::string text = kDomain;
  for (int n = 0; n < 70000; ++n) text += fmt::format("[materials.m{0}]\nepsilon = 1.{0}\n", n);
  for (int n = 0; n < 10000; ++n) {
    text += fmt::format(
        "[[shapes]]\nname = 's{0}'\ntype = 'circle'\ncenter = [0, 0]\nradius = 1\nmaterial = 'm{0}'\n", n);
  }
  const Scene scene = parse_scene(text);
  EXPECT_EQ(scene.materials.at(69999).epsilon, 1.69999);
  EXPECT_EQ(scene.shapes.at(9999).material, "m9999");
}

TEST(Reader, DamagedTextIsRefusedAtAPlaceOrSurvivesSaving) {
  std::mt19937 random(7);
  const std::string marks = "[]{}=,.\"'#\n \\-e09µ";
  int accepted = 0;
  for (int n = 0; n < 4000; ++n) {
    std::string text = sample_text();
    const std::size_t at = random() % text.size();
    const std::string patch = n % 2 == 0 ? marks.substr(random() % marks.size(), 1)
                                         : text.substr(random() % text.size(), random() % 30);
    text.replace(at, random() % 4, patch);
    Scene scene;
    try {
      scene = parse_scene(text);
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), testing::ContainsRegex("^scene.toml:[0-9]+:[0-9]+: ")) << text;
      continue;
    }
    ++accepted;
    ASSERT_EQ(parse_scene(to_toml(scene)), scene) << text;
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace yeewave
