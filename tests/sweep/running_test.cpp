#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "backends/registry.hpp"
#include "core/engine/run.hpp"
#include "core/sweep/journal.hpp"
#include "core/sweep/run_sweep.hpp"
#include "core/sweep/stack.hpp"
#include "tests/io/scratch_folder.hpp"
#include "tests/live/faulty_device.hpp"
#include "tests/sweep/pipe.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<CaseResult> run_all(const SweepPlan& sweep, const std::vector<Seat>& seats) {
  std::vector<CaseResult> cases(sweep.size());
  EXPECT_TRUE(run_sweep(sweep, seats, {[&](CaseResult one) { cases.at(one.index) = std::move(one); }}));
  return cases;
}

TEST(Running, EachCaseIsTheRunOfItsSceneWhateverTheSeats) {
  const SweepPlan sweep(pipe_scene(), {{kRadius, "5mm:25mm", 5}});
  const std::vector<CaseResult> cases = run_all(sweep, std::vector<Seat>(3, {find_device("cpu")}));
  for (std::size_t n = 0; n < cases.size(); ++n) {
    Scene scene = pipe_scene();
    set_value(scene, kRadius, std::to_string(5 + 5 * n) + "mm");
    Simulation alone(scene, find_device("cpu"));
    run_to_end(alone);
    EXPECT_EQ(cases[n].results["rx"]["Ez"].values, alone.results()["rx"]["Ez"].values);
  }
}

TEST(Running, TheBScanShowsThePipesHyperbola) {
  const Scene with_pipe = pipe_scene();
  Scene without = with_pipe;
  without.shapes.pop_back();
  const std::vector<Variation> scan{{kSourceX, "60mm:140mm", 5}, {kProbeX, "100mm:180mm", 5}};
  const std::vector<Seat> seats{{find_device("cpu")}};
  const auto scanned = run_all(SweepPlan(with_pipe, scan), seats);
  const auto empty = run_all(SweepPlan(without, scan), seats);
  const auto arrival = [&](std::size_t n) {
    const MonitorResult& probe = scanned[n].results["rx"];
    std::vector<double> echo = probe["Ez"].values;
    for (std::size_t t = 0; t < echo.size(); ++t)
      echo[t] = std::abs(echo[t] - empty[n].results["rx"]["Ez"].values[t]);
    return probe["time"].values[std::ranges::max_element(echo) - echo.begin()];
  };
  const auto path = [](double offset) {
    return std::hypot(offset - 0.02, 0.09) + std::hypot(offset + 0.02, 0.09);
  };
  for (const std::size_t n : {0, 1, 3, 4}) {
    const double delay = (path(0.02 * (static_cast<double>(n) - 2)) - path(0)) * std::sqrt(6.0) / kLightSpeed;
    EXPECT_NEAR(arrival(n) - arrival(2), delay, 0.25 * delay) << n;
  }
}

TEST(Running, FailuresAreReportedCaseByCase) {
  const SweepPlan sweep(pipe_scene(), {{kSourceX, "5,0.1"}});
  const auto cases = run_all(sweep, {{find_device("cpu")}});
  EXPECT_THAT(cases[0].error, HasSubstr("outside"));
  EXPECT_TRUE(cases[1].is_done());
  for (const Failure failure : {Failure::no_memory, Failure::lost, Failure::diverges}) {
    const SweepPlan brief(pipe_scene(), {{"run.steps", "2,3"}});
    for (const CaseResult& one : run_all(brief, {{std::make_shared<FaultyDevice>(failure)}}))
      EXPECT_EQ(one.status, CaseResult::Status::failed);
  }
}

TEST(Running, CancellingAbandonsALongCaseAndKeepsTheFinished) {
  const SweepPlan sweep(pipe_scene(), {{"run.steps", "10,20000000,10"}});
  std::vector<std::size_t> ended;
  EXPECT_FALSE(run_sweep(
      sweep, {{find_device("cpu")}},
      {[&](const CaseResult& one) { ended.push_back(one.index); }, [](double cases) { return cases <= 1; }}));
  EXPECT_THAT(ended, ElementsAre(0));
}

CaseResult case_with(std::size_t index, const Dataset& data, std::vector<std::string> warnings = {}) {
  return {.index = index,
          .status = CaseResult::Status::done,
          .results = {{{"m", MonitorType::field, {data}}}, std::move(warnings)}};
}

TEST(Stack, PadsEveryAxisWithNan) {
  const std::vector cases{case_with(0, {"a", "1", {"y", "x"}, {2, 1}, {1, 2, 3, 4}, true}, {"odd"}),
                          CaseResult{.index = 1},
                          case_with(2, {"a", "1", {"y", "x"}, {1, 2}, {5, 6, 7, 8}, true}, {"odd", "rare"}),
                          case_with(3, {"b", "1", {"x"}, {0}})};
  const Results all = stack(cases);
  const Dataset& a = all["m"]["a"];
  EXPECT_THAT(a.shape, ElementsAre(4, 2, 2));
  EXPECT_THAT(a.axes, ElementsAre("case", "y", "x"));
  std::vector<double> expected(32, NAN);
  for (double value = 1; const int at : {0, 1, 4, 5, 16, 17, 18, 19}) expected[at] = value++;
  EXPECT_THAT(a.values, testing::Pointwise(testing::NanSensitiveDoubleEq(), expected));
  EXPECT_THAT(all["m"]["b"].shape, ElementsAre(4, 0));
  EXPECT_THAT(all.warnings, ElementsAre("case 0 and 1 more: odd", "case 2: rare"));
}

TEST(Journal, KeepsTheWholeCasesOfAFileCutAnywhere) {
  const ScratchFolder folder;
  const SweepPlan sweep(pipe_scene(), {{kRadius, "5mm:25mm", 3}});
  const auto one = [](std::size_t n) {
    return case_with(n, {"a", "V/m", {"x"}, {2}, {1.5, static_cast<double>(n)}}, {"odd"});
  };
  const auto reopened = [&] { return Journal(folder / "a.h5", sweep); };
  reopened().add(one(2));
  const std::string name = folder.names().at(0);
  const std::size_t first = folder.read(name).size();
  reopened().add(one(0));
  const std::string whole = folder.read(name);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    folder.write(name, whole.substr(0, size) + std::string(size % 2 * 7, '\xff'));
    reopened().recover();
    reopened().add(one(1));
    const std::vector<CaseResult> cases = reopened().recover();
    EXPECT_FALSE(cases[0].is_done());
    EXPECT_EQ(to_bytes(cases[1]), to_bytes(one(1)));
    EXPECT_EQ(cases[2].is_done(), size >= first);
  }
}

}  // namespace
}  // namespace yeewave
