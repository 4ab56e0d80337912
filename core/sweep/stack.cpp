#include "core/sweep/stack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "core/engine/host_memory.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// The dataset's stack, which is added if it is new. Cases differ in their datasets if the polarization
/// varies.
Dataset& stack_for(MonitorResult& monitor, const Dataset& data, std::size_t cases) {
  for (Dataset& stacked : monitor.datasets) {
    if (stacked.name == data.name) return stacked;
  }
  Dataset stacked{data.name, data.units, data.axes, data.shape, {}, data.is_complex};
  stacked.axes.insert(stacked.axes.begin(), "case");
  stacked.shape.insert(stacked.shape.begin(), cases);
  return monitor.datasets.emplace_back(std::move(stacked));
}

void widen(Dataset& stacked, const Dataset& data) {
  for (std::size_t axis = 0; axis < data.shape.size(); ++axis)
    stacked.shape[axis + 1] = std::max(stacked.shape[axis + 1], data.shape[axis]);
}

/// Copies the part of `data` that lies at entry `from` of its axes before `axis`, to entry `to` of the
/// stack's.
void copy_part(Dataset& stacked, std::size_t to, const Dataset& data, std::size_t from, std::size_t axis) {
  const std::size_t length = data.shape[axis];
  const std::size_t room = stacked.shape[axis + 1];
  if (axis + 1 < data.shape.size()) {
    for (std::size_t n = 0; n < length; ++n)
      copy_part(stacked, to * room + n, data, from * length + n, axis + 1);
    return;
  }
  const std::size_t parts = data.is_complex ? 2 : 1;
  std::copy_n(data.values.data() + from * length * parts, length * parts,
              stacked.values.data() + to * room * parts);
}

std::vector<std::string> gathered_warnings(std::span<const CaseResult> cases) {
  std::map<std::string_view, std::size_t> counts;
  for (const CaseResult& one : cases) {
    for (const std::string& warning : one.results.warnings) ++counts[warning];
  }
  std::vector<std::string> lines;
  for (const CaseResult& one : cases) {
    for (const std::string& warning : one.results.warnings) {
      const auto entry = counts.extract(warning);
      if (entry.empty()) continue;
      const std::string more = entry.mapped() > 1 ? fmt::format(" and {} more", entry.mapped() - 1) : "";
      lines.push_back(fmt::format("case {}{}: {}", one.index, more, warning));
    }
  }
  return lines;
}

}  // namespace

Results stack(std::span<const CaseResult> cases) {
  Results all{.warnings = gathered_warnings(cases)};
  const auto for_each_dataset = [&](auto visit) {
    for (std::size_t row = 0; row < cases.size(); ++row) {
      for (std::size_t m = 0; const MonitorResult& monitor : cases[row].results.monitors) {
        if (m == all.monitors.size()) all.monitors.push_back({monitor.name, monitor.type});
        for (const Dataset& data : monitor.datasets)
          visit(stack_for(all.monitors[m], data, cases.size()), row, data);
        ++m;
      }
    }
  };
  for_each_dataset([](Dataset& stacked, std::size_t /*row*/, const Dataset& data) { widen(stacked, data); });
  for_each_dataset([](Dataset& stacked, std::size_t row, const Dataset& data) {
    const std::size_t parts = data.is_complex ? 2 : 1;
    stacked.values.resize(
        std::accumulate(stacked.shape.begin(), stacked.shape.end(), parts, std::multiplies()), NAN);
    copy_part(stacked, row, data, 0, 0);
  });
  return all;
}

void check_room_to_stack(const CaseResult& one, std::size_t count, int copies) {
  std::size_t values = 0;
  for (const MonitorResult& monitor : one.results.monitors) {
    for (const Dataset& data : monitor.datasets) values += data.values.size();
  }
  static const double memory = host_memory_limit();
  const double needed = static_cast<double>(copies * values * sizeof(double)) * static_cast<double>(count);
  if (needed <= memory) return;
  throw std::runtime_error(
      fmt::format("saving {} cases like case {} needs {} of memory, and there is {}; split the sweep, or "
                  "make its monitors smaller",
                  count, one.index, format_si(needed, "B", 3), format_si(memory, "B", 3)));
}

}  // namespace yeewave
