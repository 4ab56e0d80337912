#include "core/io/csv.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/io/replace_file.hpp"

namespace yeewave {
namespace {

struct Column {
  std::string header;
  std::function<void(fmt::memory_buffer& line, std::size_t row)> print;
};

/// Numbers are written with the fewest digits that read back the same, in every locale.
template <class Cell>
Column column(std::string_view name, std::string_view units, const Cell& cell) {
  return {units == "1" ? std::string(name) : fmt::format("{} ({})", name, units),
          [cell](fmt::memory_buffer& line, std::size_t row) {
            fmt::format_to(fmt::appender(line), FMT_COMPILE("{}"), cell(row));
          }};
}

void write_table(const std::filesystem::path& path, const std::vector<Column>& columns, std::size_t rows) {
  write_stream(path, [&](std::ostream& stream) {
    const auto separator = [&](const Column& after) { return &after == &columns.back() ? '\n' : ','; };
    for (const Column& each : columns) stream << each.header << separator(each);
    fmt::memory_buffer line;
    for (std::size_t row = 0; row < rows && stream; ++row) {
      line.clear();
      for (const Column& each : columns) {
        each.print(line, row);
        line.push_back(separator(each));
      }
      stream.write(line.data(), std::ssize(line));
    }
  });
}

struct Axis {
  std::string name;
  std::size_t size = 0;
  /// The rows that pass before its index advances.
  std::size_t stride = 1;
};

Axis* find_axis(std::vector<Axis>& axes, const std::string& name) {
  const auto found = std::ranges::find_if(axes, [&](const Axis& axis) { return axis.name == name; });
  return found == axes.end() ? nullptr : &*found;
}

/// Every axis that a dataset has, slowest first. The dataset with the most axes sets their order.
std::vector<Axis> table_axes(const MonitorResult& monitor) {
  std::vector<const Dataset*> by_rank;
  by_rank.reserve(monitor.datasets.size());
  for (const Dataset& data : monitor.datasets) by_rank.push_back(&data);
  std::ranges::stable_sort(
      by_rank, [](const Dataset* a, const Dataset* b) { return a->axes.size() > b->axes.size(); });
  std::vector<Axis> axes;
  for (const Dataset* data : by_rank) {
    for (std::size_t n = 0; n < data->axes.size(); ++n) {
      if (find_axis(axes, data->axes[n]) != nullptr) continue;
      for (Axis& slower : axes) slower.stride *= data->shape[n];
      axes.push_back({data->axes[n], data->shape[n]});
    }
  }
  return axes;
}

}  // namespace

void write_csv(const std::filesystem::path& path, const Snapshot& snapshot) {
  const std::size_t width = snapshot.x.size();
  const auto entries_of = [](const auto& values) {
    return [&values](std::size_t row) { return values[row]; };
  };
  std::vector<Column> columns{column("x", "m", [&](std::size_t row) { return snapshot.x[row % width]; }),
                              column("y", "m", [&](std::size_t row) { return snapshot.y[row / width]; })};
  for (const Component component : kComponents) {
    columns.push_back(column(component_name(snapshot.polarization, component),
                             component_units(snapshot.polarization, component),
                             entries_of(snapshot.fields.at(static_cast<std::size_t>(component)))));
  }
  columns.push_back(column("epsilon", "1", entries_of(snapshot.epsilon)));
  columns.push_back(column("pec", "1", entries_of(snapshot.pec)));
  write_table(path, columns, width * snapshot.y.size());
}

void write_csv(const std::filesystem::path& path, const MonitorResult& monitor) {
  std::vector<Axis> axes = table_axes(monitor);
  std::vector<Column> columns;
  for (const Dataset& data : monitor.datasets) {
    std::vector<Axis> own;
    own.reserve(data.axes.size());
    for (const std::string& name : data.axes) own.push_back(*find_axis(axes, name));
    const auto index = [own](std::size_t row) {
      std::size_t n = 0;
      for (const Axis& axis : own) n = n * axis.size + row / axis.stride % axis.size;
      return n;
    };
    if (data.is_complex) {
      columns.push_back(column(data.name + " real", data.units, [&data, index](std::size_t row) {
        return data.complex_at(index(row)).real();
      }));
      columns.push_back(column(data.name + " imag", data.units, [&data, index](std::size_t row) {
        return data.complex_at(index(row)).imag();
      }));
    } else {
      columns.push_back(
          column(data.name, data.units, [&data, index](std::size_t row) { return data.values[index(row)]; }));
    }
  }
  write_table(path, columns, axes.empty() ? 0 : axes.front().size * axes.front().stride);
}

}  // namespace yeewave
