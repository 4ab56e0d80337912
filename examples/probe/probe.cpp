// Prints when a pulse is strongest at a probe 30 cm away. The argument, if there is one, is a device.
#include <algorithm>
#include <backends/registry.hpp>
#include <core/engine/run.hpp>
#include <cstdio>

int main(int count, char** arguments) {
  using namespace yeewave;
  Scene scene;
  scene.domain.size = {1.0, 0.5};
  scene.run.duration = 4e-9;
  scene.sources.push_back({.waveform = {WaveformType::ricker, {1e9}}, .position = {-0.15, 0}});
  scene.monitors.push_back({.type = MonitorType::probe, .name = "rx", .position = {0.15, 0}});

  Simulation simulation(scene, find_device(count > 1 ? arguments[1] : "cpu"));
  run_to_end(simulation);
  const MonitorResult probe = simulation.results()["rx"];
  const std::vector<double>& ez = probe["Ez"].values;
  std::printf("%.1f ns\n", 1e9 * probe["time"].values[std::ranges::min_element(ez) - ez.begin()]);
}
