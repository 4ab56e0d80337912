// A fixture that runs each test on every device present, and on the GPU walker wherever OpenCL runs.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <span>

#include "backends/tuned_device.hpp"
#include "core/engine/run.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave::test {

struct DeviceCase {
  std::string name;
  DeviceInfo info;
  Tuning tuning;
};

inline void PrintTo(const DeviceCase& device, std::ostream* out) { *out << device.info.name; }

inline std::vector<DeviceCase> device_cases() {
  std::vector<DeviceCase> cases;
  for (const DeviceInfo& info : list_devices()) {
    std::string name = info.id;
    std::erase(name, ':');
    if (info.id != "reference") cases.push_back({name, info});
    if (info.available && info.id.starts_with("opencl") && !info.is_gpu) {
      cases.push_back({name + "_gpu_walker", info, {.walker = Walker::gpu}});
    }
  }
  return cases;
}

class OnDevice : public testing::TestWithParam<DeviceCase> {
 protected:
  void SetUp() override {
    if (!GetParam().info.available)
      GTEST_SKIP() << "no " << GetParam().info.name << " device: " << GetParam().info.reason;
  }

  static DevicePtr device() { return find_device(GetParam().info.id, GetParam().tuning); }
  static bool walks_as_gpu() { return GetParam().info.is_gpu || GetParam().tuning.walker == Walker::gpu; }
  /// The GPU walker on a processor, which is forty times slower than the other and slow to compile.
  static bool is_emulated() { return walks_as_gpu() && !GetParam().info.is_gpu; }

  static Simulation finished(const Scene& scene) {
    Simulation simulation(scene, device());
    EXPECT_EQ(run_to_end(simulation).warnings, std::vector<std::string>{});
    return simulation;
  }
  static Results results_of(const Scene& scene) { return finished(scene).results(); }
};

#define YEEWAVE_ON_EVERY_DEVICE(suite)                                                  \
  INSTANTIATE_TEST_SUITE_P(On, suite, testing::ValuesIn(yeewave::test::device_cases()), \
                           [](const auto& device_case) { return device_case.param.name; })

/// A scene from TOML with fmt's placeholders written <>, since TOML has braces of its own.
template <class... Values>
Scene scene_of(std::string text, const Values&... values) {
  for (const std::string& value : std::initializer_list<std::string>{fmt::format("{}", values)...}) {
    text.replace(text.find("<>"), 2, value);
  }
  return parse_scene("format = 1\n" + text);
}

inline constexpr std::array kPolarizations{"Ez", "Hz"};

template <class Range>
double largest(const Range& values) {
  double most = 0;
  for (const auto value : values)
    most = std::isfinite(value) ? std::max<double>(most, std::abs(value)) : Box::kFar;
  return most;
}

template <class Range>
double largest_difference(const Range& a, const Range& b) {
  if (a.size() != b.size()) return Box::kFar;
  std::vector<double> differences(a.size());
  for (std::size_t n = 0; n < a.size(); ++n) differences[n] = double{a[n]} - b[n];
  return largest(differences);
}

/// A probe's trace of one component.
inline const std::vector<double>& trace(const Results& results, std::string_view probe,
                                        Component component = Component::z) {
  return results[probe].datasets.at(1 + static_cast<int>(component)).values;
}

inline Monitor probe_at(std::string name, Vec2 position) {
  return {.name = std::move(name), .position = position};
}

}  // namespace yeewave::test
