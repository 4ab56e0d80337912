#include "core/io/result_file.hpp"

#include "core/io/hdf5_items.hpp"
#include "core/io/memory_file.hpp"
#include "core/io/replace_file.hpp"

namespace yeewave {
namespace {

void write_snapshot(const H5::Group& group, const Snapshot& snapshot) {
  using H5::PredType;
  const std::vector<hsize_t> shape{snapshot.y.size(), snapshot.x.size()};
  write_array(group, "x", "m", {shape[1]}, PredType::NATIVE_DOUBLE, snapshot.x.data());
  write_array(group, "y", "m", {shape[0]}, PredType::NATIVE_DOUBLE, snapshot.y.data());
  write_array(group, "time", "s", {}, PredType::NATIVE_DOUBLE, &snapshot.time);
  write_array(group, "epsilon", "1", shape, PredType::NATIVE_FLOAT, snapshot.epsilon.data());
  write_array(group, "pec", "1", shape, PredType::NATIVE_UINT8, snapshot.pec.data());
  for (const Component component : kComponents) {
    write_array(group, component_name(snapshot.polarization, component),
                component_units(snapshot.polarization, component), shape, PredType::NATIVE_FLOAT,
                snapshot.fields.at(static_cast<std::size_t>(component)).data());
  }
}

}  // namespace

void write_results(const std::filesystem::path& path, const RunRecord& record, const Results& results,
                   const Snapshot* snapshot) {
  write_stream(path, [&](std::ostream& stream) {
    stream_hdf5(stream, [&](const H5::Group& root) {
      write_record(root, record, results);
      if (snapshot != nullptr) write_snapshot(root.createGroup("fields"), *snapshot);
    });
  });
}

}  // namespace yeewave
