#include <gmock/gmock.h>

#include "backends/registry.hpp"
#include "backends/seats.hpp"
#include "core/model/resolution.hpp"
#include "core/scene/errors.hpp"
#include "core/sweep/fingerprint.hpp"
#include "tests/io/scratch_folder.hpp"
#include "tests/sweep/pipe.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

VariedKey values_of(const Variation& variation) {
  return tabulate(pipe_scene(), {variation}, Combine::together).keys.at(0);
}

TEST(Values, ARangeGivesTheNumbersThatOneWouldType) {
  const VariedKey x = values_of({kSourceX, "-10mm:0.02", 7});
  EXPECT_THAT(x.numbers, ElementsAre(-0.01, -0.005, 0, 0.005, 0.01, 0.015, 0.02));
  EXPECT_EQ(x.unit, Unit::metre);
  EXPECT_THAT(values_of({kSourceX, "0.7:0.1", 4}).numbers, ElementsAre(0.7, 0.5, 0.3, 0.1));
  EXPECT_THAT(values_of({kSourceX, "0:0", 3}).numbers, ElementsAre(0, 0, 0));
  EXPECT_THAT(values_of({kSourceX, "3mm:9mm", 1}).numbers, ElementsAre(0.003));
  EXPECT_THAT(values_of({"run.steps", "100:200", 4}).numbers, ElementsAre(100, 133, 167, 200));
  EXPECT_THAT(values_of({"shapes.pipe.repeat.count", "1:3", 3}).numbers, ElementsAre(1, 2, 3));
  EXPECT_EQ(values_of({"sources.tx.waveform.wavelength", "0.1:0.2", 2}).unit, Unit::metre);
}

TEST(Values, AListKeepsWordsPairsAndQuotedText) {
  EXPECT_THAT(values_of({kRadius, "5mm, 1 cm,0.02"}).numbers, ElementsAre(0.005, 0.01, 0.02));
  const VariedKey pairs = values_of({"shapes.pipe.center", "[0.1, 0.05],[0.12,0.06]"});
  EXPECT_THAT(pairs.texts, ElementsAre("[0.1, 0.05]", "[0.12,0.06]"));
  EXPECT_TRUE(pairs.numbers.empty());
  EXPECT_THAT(values_of({"shapes.pipe.material", "Bob's,\"a,b:c\",pec"}).texts,
              ElementsAre("Bob's", "\"a,b:c\"", "pec"));
  EXPECT_TRUE(values_of({"domain.smoothing", "true,false"}).numbers.empty());
}

TEST(Values, KeysAdvanceTogetherOrMakeAGrid) {
  const CaseTable together =
      tabulate(pipe_scene(), {{kRadius, "1,2,3"}, {kSourceX, "4:6"}}, Combine::together);
  EXPECT_THAT(together.keys[1].numbers, ElementsAre(4, 5, 6));
  EXPECT_THAT(together.shape, ElementsAre(3));
  const CaseTable grid = tabulate(pipe_scene(), {{kRadius, "1,2", 3}, {kSourceX, "4:6", 3}}, Combine::grid);
  EXPECT_THAT(grid.keys[0].numbers, ElementsAre(1, 1, 1, 2, 2, 2));
  EXPECT_THAT(grid.keys[1].numbers, ElementsAre(4, 5, 6, 4, 5, 6));
  EXPECT_THAT(grid.shape, ElementsAre(2, 3));
}

TEST(Planning, BadKeysAndRangesAreRefused) {
  const std::vector<std::pair<std::vector<Variation>, std::string>> bad{
      {{{"shapes.pipe.radus", "1mm:2mm", 3}}, "did you mean \"radius\""},
      {{{kRadius, "1mm:2GHz", 3}}, "is a frequency"},
      {{{kRadius, "-1mm:2mm", 3}}, "must be above 0"},
      {{{kRadius, "1mm:", 3}}, "FROM:TO"},
      {{{kRadius, "1mm:2mm:3", 3}}, "FROM:TO"},
      {{{kRadius, "1mm:2mm"}}, "--count"},
      {{{kRadius, "1mm,,2mm"}}, "empty"},
      {{{kRadius, "1mm,2mm", 3}}, "lists 2 values"},
      {{{kRadius, "1mm:2mm", 1'000'000'000'000}}, "the limit is 100000"},
      {{{kRadius, "1mm,2mm"}, {kSourceX, "0.1,0.1,0.1"}}, "cannot advance together"},
      {{{kRadius, "1mm,2mm"}, {kRadius, "1mm,2mm"}}, "varied twice"},
      {{{kRadius, "1mm,2mm"}, {"shapes.1.radius", "1mm,3mm"}}, "overrides shapes.pipe.radius"},
      {{{"shapes.pipe.center", "[0,0]:[1,1]", 3}}, "one number"},
      {{{"shapes.pipe.material", "pec,golf"}}, "case 1 (shapes.pipe.material=golf)"},
      {{{"monitors.0.name", "a,b"}}, "cannot be varied"},
      {{{"domain.cell", "2mm,1nm"}}, "the limit is"},
      {{{kSourceX, "5:6", 3}}, "outside"}};
  for (const auto& [variations, complaint] : bad) {
    const auto plan = [&given = variations] { const SweepPlan sweep(pipe_scene(), given); };
    EXPECT_THAT(plan, testing::ThrowsMessage<InputError>(HasSubstr(complaint)));
  }
}

TEST(Planning, EveryCaseHasTheFinestCellAndTimeStep) {
  Scene scene = pipe_scene();
  scene.domain.cell.reset();
  const SweepPlan sweep(scene, {{"materials.soil.epsilon", "4,81,0.25"}});
  set_value(scene, "materials.soil.epsilon", "81");
  const Resolution water = resolution_of(scene);
  for (std::size_t n = 0; n < sweep.size(); ++n) {
    const Summary summary = summarize(*sweep.model(n));
    EXPECT_EQ(summary.cell_count(), water.cell_count);
    EXPECT_DOUBLE_EQ(summary.dt, water.dt / 2);  // light is twice as fast in the last case
  }

  const SweepPlan cells(pipe_scene(), {{"domain.cell", "2mm,1mm"}});
  EXPECT_EQ(summarize(*cells.model(0)).cells[0], 100);
  EXPECT_EQ(cells.largest().cells[0], 200);
  EXPECT_EQ(summarize(*cells.model(0)).dt, resolution_of(cells.scene(1)).dt);
}

TEST(Planning, TheFingerprintFollowsValuesAndPicturesButNotComments) {
  const ScratchFolder folder;
  const auto print = [&](const std::string& more, const std::string& values) {
    const std::string text =
        "[domain]\nsize = [1, 1]\ncell = 0.1\n[[shapes]]\ntype = 'image'\nfile = 'a.png'\n"
        "center = [0, 0]\nsize = [1, 1]\nmaterial = 'pec'\n";
    return fingerprint(
        SweepPlan(parse_scene(text + more, folder / "a.toml"), {{"shapes.0.center.x", values, 2}}));
  };
  std::filesystem::copy_file(YEEWAVE_SOURCE_DIR "/tests/scene/palette.png", folder / "a.png");
  const std::string first = print("", "0:0.1");
  EXPECT_EQ(print("# a note\n", "0,10cm"), first);
  EXPECT_NE(print("", "0:0.2"), first);
  EXPECT_NE(print("[run]\nsteps = 5\n", "0:0.1"), first);
  std::filesystem::copy_file(YEEWAVE_SOURCE_DIR "/tests/scene/sixteen-bit.png", folder / "a.png",
                             std::filesystem::copy_options::overwrite_existing);
  EXPECT_NE(print("", "0:0.1"), first);
}

TEST(Seats, SmallCasesGetAThreadEachAndLargeOnesShareThem) {
  const int before = thread_limit();
  limit_threads(16);
  const auto threads = [](const Summary& job, std::size_t cases) {
    std::vector<int> each;
    for (const Seat& seat : choose_seats("cpu", job, cases)) each.push_back(seat.threads);
    return each;
  };
  Summary job{.cells = {100, 100}, .device_bytes = 1, .host_bytes = 1};
  EXPECT_EQ(threads(job, 100), std::vector<int>(16, 1));
  EXPECT_THAT(threads(job, 3), ElementsAre(5, 5, 6));
  job.cells = {1024, 1024};
  EXPECT_THAT(threads(job, 100), ElementsAre(4, 4, 4, 4));
  job.device_bytes = find_device("cpu")->info().memory_bytes / 3;
  EXPECT_THAT(threads(job, 100), ElementsAre(16));
  limit_threads(before);
}

}  // namespace
}  // namespace yeewave
