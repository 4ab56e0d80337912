#include "app/cli/headlines.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace yeewave {
namespace {

using testing::HasSubstr;

std::string headlines(const MonitorResult& monitor) {
  testing::internal::CaptureStdout();
  cli::print_headlines({{monitor}});
  return testing::internal::GetCapturedStdout();
}

Dataset spectrum(const std::string& name, const std::string& units, const std::vector<double>& values) {
  return {name, units, {"frequency"}, {values.size()}, values};
}

TEST(Headlines, ARangeSkipsMissingValuesAndSaysWhereItsEndsLie) {
  const MonitorResult flux{
      "through",
      MonitorType::flux,
      {spectrum("frequency", "Hz", {1e9, 2e9, 3e9}), spectrum("fraction", "1", {NAN, 0.9, 0.25}),
       spectrum("power", "W/m", {NAN, NAN, NAN})}};
  EXPECT_THAT(headlines(flux),
              AllOf(HasSubstr("through (flux)"), HasSubstr("from 0.25 at 3 GHz to 0.9 at 2 GHz"),
                    HasSubstr("no values")));
}

TEST(Headlines, APlaceHasEveryAxis) {
  const MonitorResult orders{
      "fan",
      MonitorType::orders,
      {spectrum("frequency", "Hz", {1e9, 2e9}),
       {"order", "1", {"order"}, {3}, {-1, 0, 1}},
       {"fraction", "1", {"frequency", "order"}, {2, 3}, {0.2, 0.2, 0.1, 0.7, 0.2, 0.2}}}};
  EXPECT_THAT(headlines(orders), HasSubstr("from 0.1 at 1 GHz, order 1 to 0.7 at 2 GHz, order -1"));
}

TEST(Headlines, ResonancesMakeATable) {
  const MonitorResult ring{
      "ring",
      MonitorType::resonances,
      {spectrum("frequency", "Hz", {kLightSpeed / 1.55e-6}), spectrum("q", "1", {1634.2}),
       spectrum("amplitude", "V/m", {2e3}), spectrum("error", "1", {1e-6})}};
  EXPECT_THAT(headlines(ring), testing::ContainsRegex("193.4145 THz +1.55 µm +1634.2 +2 kV/m +1e-06"));
  EXPECT_THAT(headlines({"ring", MonitorType::resonances, {spectrum("frequency", "Hz", {})}}),
              HasSubstr("none"));
}

}  // namespace
}  // namespace yeewave
