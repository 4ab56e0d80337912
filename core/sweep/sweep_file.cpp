#include "core/sweep/sweep_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/io/hdf5_items.hpp"
#include "core/io/memory_file.hpp"
#include "core/io/names.hpp"
#include "core/io/replace_file.hpp"
#include "core/sweep/stack.hpp"

namespace yeewave {
namespace {

using H5::PredType;

/// By Unit.
constexpr std::array kUnitNames{"1", "m", "s", "Hz", "S/m", "degree"};

void write_keys(const H5::Group& group, const CaseTable& table) {
  for (const VariedKey& varied : table.keys) {
    if (varied.numbers.empty()) {
      write_texts(group, group_name(varied.key), varied.texts);
    } else {
      write_array(group, group_name(varied.key), kUnitNames.at(static_cast<std::size_t>(varied.unit)),
                  {varied.numbers.size()}, PredType::NATIVE_DOUBLE, varied.numbers.data());
    }
  }
  const hsize_t axes = table.shape.size();
  group.createAttribute("shape", PredType::NATIVE_INT64, H5::DataSpace(1, &axes))
      .write(PredType::NATIVE_INT64, table.shape.data());
}

void write_cases(const H5::Group& group, const std::vector<CaseResult>& cases) {
  const auto column = [&](auto entry) {
    std::vector<std::decay_t<decltype(std::invoke(entry, cases.front()))>> values(cases.size());
    for (std::size_t n = 0; n < cases.size(); ++n) values[n] = std::invoke(entry, cases[n]);
    return values;
  };
  const std::vector<hsize_t> shape{cases.size()};
  write_array(group, "status", "1", shape, PredType::NATIVE_UINT8, column(&CaseResult::status).data());
  write_array(group, "steps", "1", shape, PredType::NATIVE_INT64, column(&CaseResult::steps).data());
  write_array(group, "seconds", "s", shape, PredType::NATIVE_DOUBLE, column(&CaseResult::seconds).data());
  write_array(group, "rank", "1", shape, PredType::NATIVE_INT64, column(&CaseResult::rank).data());
  write_texts(group, "device", column(&CaseResult::device));
  write_texts(group, "error", column(&CaseResult::error));
  write_texts(group, "warnings", column([](const CaseResult& one) {
                return fmt::format("{}", fmt::join(one.results.warnings, "\n"));
              }));
}

RunRecord record_of(const SweepPlan& sweep, const std::string& scene_text,
                    const std::vector<CaseResult>& cases) {
  RunRecord record{.scene_text = scene_text, .dt = sweep.largest().dt};
  std::set<std::string> devices;
  for (const CaseResult& one : cases) {
    if (one.is_done()) devices.insert(one.device);
    record.steps = std::max(record.steps, one.steps);
    record.partial = record.partial || !one.is_done();
  }
  record.device = fmt::format("{}", fmt::join(devices, ","));
  record.time = static_cast<double>(record.steps) * record.dt;
  return record;
}

}  // namespace

std::vector<std::string> write_sweep(const std::filesystem::path& path, const SweepPlan& sweep,
                                     const std::string& scene_text, std::vector<CaseResult> cases) {
  const Results all = stack(cases);
  // The file is built in memory, and takes the room that this frees.
  for (CaseResult& one : cases) one.results.monitors.clear();
  write_stream(path, [&](std::ostream& stream) {
    stream_hdf5(stream, [&](const H5::Group& root) {
      write_record(root, record_of(sweep, scene_text, cases), all);
      write_keys(root.createGroup("sweep"), sweep.table());
      write_cases(root.createGroup("cases"), cases);
    });
  });
  return all.warnings;
}

}  // namespace yeewave
