// The work that the host shares among its threads, beside a device's.
#include "core/model/parallel.hpp"

#include "backends/registry.hpp"
#include "tests/support/on_device.hpp"

namespace yeewave::test {
namespace {

class Parallel : public testing::Test {
 protected:
  void TearDown() override { limit_threads(before_); }

 private:
  int before_ = thread_limit();
};

TEST_F(Parallel, AFailureReachesTheCallerOnceTheRestIsDone) {
  limit_threads(3);
  std::vector<int> done(10);
  const auto work = [&](Index n) {
    if (n == 4) throw std::range_error("four");
    done[n] = 1;
  };
  EXPECT_THROW(for_each_in_parallel(10, true, work), std::range_error);
  EXPECT_EQ(done, (std::vector{1, 1, 1, 1, 0, 1, 1, 1, 1, 1}));
}

TEST_F(Parallel, ThreadsChangeNoBitOfAPlaneWaveOrOfManyTraces) {
  for (const char* polarization : kPolarizations) {
    Scene scene = scene_of(R"(
      domain = { size = [0.6, 0.03], cell = 1e-3, polarization = "<>", background = "filling" }
      materials.filling = { conductivity = 1e-3, debye = [{ delta = 0.1, tau = 1e-12 }, { delta = 0.1, tau = 2e-12 }] }
      sources = [{ type = "plane_wave", angle = 10, waveform = { type = "sine", frequency = 10e9 } }])",
                           polarization);
    for (int n = 0; n < 50; ++n)
      scene.monitors.push_back(probe_at(fmt::format("p{}", n), {0.0117 * n - 0.29, 3e-4}));
    const auto results_on = [&](int threads, int batch) {
      limit_threads(threads);
      Simulation simulation(scene, find_device("cpu", {.threads = 1}));
      while (simulation.step() < 2400) simulation.advance(batch);
      return simulation.results();
    };
    const Results alone = results_on(1, 2400);
    ASSERT_GT(largest(trace(alone, "p49")), 0.01);
    for (const int batch : {120, 2400}) {
      const Results shared = results_on(7, batch);
      for (const Monitor& probe : scene.monitors)
        EXPECT_EQ(largest_difference(trace(shared, probe.name), trace(alone, probe.name)), 0) << probe.name;
    }
  }
}

}  // namespace
}  // namespace yeewave::test
