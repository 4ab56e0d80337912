#include "core/model/summary.hpp"

#include "core/model/advice.hpp"
#include "core/model/ending.hpp"
#include "core/model/footprint.hpp"
#include "core/model/gauge_advice.hpp"

namespace yeewave {

std::int64_t device_bytes(const Model& model) { return static_cast<Index>(footprint_of(model).device); }

Summary summarize(const Model& model) {
  const auto& [x, y] = model.grid.axes;
  const Ending ending = ending_of(model);
  const Footprint bytes = footprint_of(model);
  Summary summary{.cells = {x.cells, y.cells},
                  .cell = model.grid.cell(),
                  .dt = model.grid.dt,
                  .steps = ending.expected,
                  .steps_are_exact = ending.rule == Ending::Rule::count,
                  .device_bytes = device_bytes(model),
                  .host_bytes = static_cast<Index>(
                      std::min(bytes.model + bytes.spectra + bytes.traces + bytes.snapshot, 1e18)),
                  .warnings = advice_for(model)};
  for (std::string& warning : gauge_advice(model)) summary.warnings.push_back(std::move(warning));
  return summary;
}

}  // namespace yeewave
