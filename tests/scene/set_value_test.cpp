#include <random>

#include "core/scene/field_text.hpp"
#include "core/scene/materials.hpp"
#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

Scene with(std::string_view path, std::string_view text) {
  Scene scene = sample_scene();
  set_value(scene, path, text);
  check_scene(scene);
  EXPECT_EQ(parse_scene(to_toml(scene)), scene) << path;
  return scene;
}

TEST(SetValue, FindsEntriesByNameOrNumber) {
  EXPECT_EQ(with("shapes.rod.radius", "210nm").shapes[0].radius, 210e-9);
  EXPECT_EQ(with("shapes.1.material", "Silicon Nitride").shapes[1].material, "silicon_nitride");
  EXPECT_EQ(with("monitors.port.1.modes", "2").monitors[5].modes, 2);
  EXPECT_EQ(with("materials.lossy µ.metal.lorentz.1.damping", "2THz").materials[1].lorentz[1].damping, 2e12);
}

TEST(SetValue, RefusesTextThatIsNotUtf8) {
  EXPECT_EQ(with("monitors.0.name", "µ probe").monitors[0].name, "µ probe");
  EXPECT_THAT([] { with("monitors.0.name", "\xb5 probe"); },
              testing::ThrowsMessage<InputError>(HasSubstr("not UTF-8")));
  for (const char* text : {"'\xb5 probe'", "[\xb5] probe"})
    EXPECT_THROW(with("monitors.0.name", text), InputError);
}

TEST(SetValue, SetsPartsAndWholes) {
  EXPECT_EQ(with("sources.tx.position.x", "40mm").sources[0].position, (Vec2{0.04, 2e-6}));
  for (const char* text : {"[1mm,2 mm]", "[\"1 mm\", 0.002]", "1mm,2mm"})
    EXPECT_EQ(with("domain.size", text).domain.size, (Vec2{1e-3, 2e-3}));
  EXPECT_EQ(with("shapes.wedge.points.2.y", "5um").shapes[4].points[2], (Vec2{0, 5e-6}));
  EXPECT_EQ(with("shapes.2.repeat.step.x", "1um").shapes[2].repeat.step[0], (Vec2{1e-6, 0}));
  EXPECT_EQ(with("shapes.2.repeat.step.y", "1um").shapes[2].repeat.step[0], (Vec2{6e-8, 1e-6}));
  EXPECT_EQ(with("domain.boundary.x", "pec").domain.boundary[0], (Sides{Boundary::pec, Boundary::pec}));
  EXPECT_EQ(with("monitors.through.wavelengths.count", "5").monitors[2].frequencies.count, 5);
  EXPECT_EQ(with("monitors.through.frequencies", "{from=1GHz, to=2GHz, count=3}").monitors[2].frequencies,
            (Frequencies{{{1e9}, {2e9}}, 3}));
  EXPECT_EQ(with("domain.cell", "").domain.cell, std::nullopt);
}

TEST(SetValue, AKeyReplacesItsRivals) {
  EXPECT_EQ(with("run.steps", "500").run, yeewave::Run{.steps = 500});
  EXPECT_EQ(with("materials.oxide.epsilon", "4").materials[0], (Material{.name = "oxide", .epsilon = 4}));
  EXPECT_EQ(with("sources.tx.waveform.frequency", "200 THz").sources[0].waveform.frequency, Spectral{2e14});
}

TEST(SetValue, ANewTypeKeepsTheKeysThatItShares) {
  EXPECT_EQ(with("sources.tx.waveform.type", "sine").sources[0].waveform,
            (Waveform{WaveformType::sine, {1.55e-6, true}}));
  EXPECT_EQ(with("shapes.2.type", "ellipse").shapes[2].angle, 30);
}

TEST(SetValue, ALibraryMaterialIsCopiedIntoTheScene) {
  Material expected = *materials_by_name(Scene{}).at("gold");
  expected.mu = 2;
  EXPECT_EQ(with("materials.gold.mu", "2").materials.back(), expected);
}

TEST(SetValue, ARefusalNamesTheRemedyAndChangesNothing) {
  Scene scene = sample_scene();
  const auto why = [&](const char* path, const char* text) {
    return refusal([&] { set_value(scene, path, text); });
  };
  EXPECT_THAT(why("shape.rod.radius", "1"), HasSubstr("did you mean \"shapes\"?"));
  EXPECT_THAT(why("shapes.rot.radius", "1"), HasSubstr("did you mean \"rod\"?"));
  EXPECT_THAT(why("shapes.rod.raduis", "1"), HasSubstr("did you mean \"radius\"?"));
  EXPECT_THAT(why("shapes.rod.radius.x", "1"), HasSubstr("has no parts"));
  EXPECT_THAT(why("shapes.wedge.points.3.x", "1"), HasSubstr("from 0 to 2"));
  EXPECT_THAT(why("run.steps", "-5"), HasSubstr("at least 1"));
  EXPECT_THAT(why("domain.size", "[1mm, 2mm"), HasSubstr("brackets"));
  EXPECT_THAT(why("domain.size", "1,5 mm"), HasSubstr("comma"));
  EXPECT_THAT(why("monitors.map.frequencies", "1,5 GHz"), HasSubstr("comma"));
  EXPECT_THAT(why("materials.gold.mu", "0"), HasSubstr("above 0"));
  EXPECT_THAT(why("materials.pec.epsilon", "2"), HasSubstr("pec has no values"));
  EXPECT_EQ(scene, sample_scene());
}

TEST(FieldText, EveryKeyReadsItsOwnText) {
  const auto rebuild = [](auto object) {
    auto copy = blank_like(object);
    for (const Field& field : fields(object)) {
      if (has_value(field)) set_key(copy, field.key, field_text(field), "the copy");
      EXPECT_FALSE(field.help.empty()) << field.key;
    }
    return copy;
  };
  const Scene scene = sample_scene();
  EXPECT_EQ(rebuild(scene.domain), scene.domain);
  for (const Shape& shape : scene.shapes) EXPECT_EQ(rebuild(shape), shape);
  for (const Source& source : scene.sources) EXPECT_EQ(rebuild(source), source);
  for (const Monitor& monitor : scene.monitors) EXPECT_EQ(rebuild(monitor), monitor);
}

TEST(SetValue, RandomEditsAreRefusedWholeOrSurviveSaving) {
  const std::vector<std::string> texts{"",
                                       "0",
                                       "1",
                                       "3",
                                       "-1",
                                       "0.1234567890123456",
                                       "7nm",
                                       "2 THz",
                                       "pec",
                                       "periodic",
                                       "x",
                                       "ellipse",
                                       "flux",
                                       "line",
                                       "ricker",
                                       "true",
                                       "[1, 2]",
                                       "[[1,2],[3,4],[5,7]]",
                                       "[",
                                       "{}",
                                       "[]",
                                       "\"",
                                       "{count=2,step=[1,0]}",
                                       "nan"};
  std::mt19937 random(3);
  Scene scene = sample_scene();
  const auto random_path = [&](const std::string& section, auto& list) {
    const std::size_t n = random() % list.size();
    std::string path = section + "." + std::to_string(n);
    for (std::vector<Field> level = fields(list[n]); !level.empty();) {
      const std::size_t choice = random() % level.size();
      path = part_path(path, level[choice], choice);
      level = random() % 3 == 0 ? std::vector<Field>{} : parts(level[choice]);
    }
    return path;
  };
  int accepted = 0;
  for (int n = 0; n < 3000; ++n) {
    const std::string path =
        std::array{random_path("shapes", scene.shapes), random_path("sources", scene.sources),
                   random_path("monitors", scene.monitors)}[n % 3];
    Scene changed = scene;
    try {
      set_value(changed, path, texts[random() % texts.size()]);
      check_scene(changed);
    } catch (const InputError&) {
      continue;
    }
    ++accepted;
    scene = changed;
    ASSERT_EQ(parse_scene(to_toml(scene)), scene) << path << '\n' << to_toml(scene);
  }
  EXPECT_GT(accepted, 300);
}

}  // namespace
}  // namespace yeewave
