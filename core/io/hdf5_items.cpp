#include "core/io/hdf5_items.hpp"

#include <fmt/format.h>

#include "core/io/names.hpp"
#include "core/scene/keys.hpp"

namespace yeewave {
namespace {

constexpr std::int64_t kFormat = 1;

void write_attribute(const H5::H5Object& object, const char* name, const H5::DataType& type,
                     const void* value) {
  object.createAttribute(name, type, H5::DataSpace()).write(type, value);
}

H5::StrType text_type() {
  H5::StrType type(H5::PredType::C_S1, H5T_VARIABLE);
  type.setCset(H5T_CSET_UTF8);
  return type;
}

H5::LinkCreatPropList utf8_name() {
  H5::LinkCreatPropList link;
  link.setCharEncoding(H5T_CSET_UTF8);
  return link;
}

H5::CompType complex_type() {
  H5::CompType type(sizeof(Complex));
  type.insertMember("r", 0, H5::PredType::NATIVE_DOUBLE);
  type.insertMember("i", sizeof(double), H5::PredType::NATIVE_DOUBLE);
  return type;
}

void write_monitor(const H5::Group& monitors, const MonitorResult& monitor) {
  const H5::Group group = monitors.createGroup(group_name(monitor.name), utf8_name());
  set_attribute(group, "name", monitor.name);
  set_attribute(group, "type", std::string(word(monitor.type)));
  const H5::CompType complex = complex_type();
  for (const Dataset& data : monitor.datasets) {
    const H5::DataType& real = H5::PredType::NATIVE_DOUBLE;
    const H5::DataSet array =
        write_array(group, data.name, data.units, {data.shape.begin(), data.shape.end()},
                    data.is_complex ? complex : real, data.values.data());
    set_attribute(array, "axes", fmt::format("{}", fmt::join(data.axes, ",")));
  }
}

}  // namespace

void set_attribute(const H5::H5Object& object, const char* name, double value) {
  write_attribute(object, name, H5::PredType::NATIVE_DOUBLE, &value);
}

void set_attribute(const H5::H5Object& object, const char* name, std::int64_t value) {
  write_attribute(object, name, H5::PredType::NATIVE_INT64, &value);
}

void set_attribute(const H5::H5Object& object, const char* name, const std::string& text) {
  const char* characters = text.c_str();
  write_attribute(object, name, text_type(), static_cast<const void*>(&characters));
}

H5::DataSet write_array(const H5::Group& group, const std::string& name, const std::string& units,
                        const std::vector<hsize_t>& shape, const H5::DataType& type, const void* values) {
  const H5::DataSpace space(static_cast<int>(shape.size()), shape.data());
  H5::DataSet array = group.createDataSet(name, type, space, H5::DSetCreatPropList::DEFAULT,
                                          H5::DSetAccPropList::DEFAULT, utf8_name());
  if (space.getSimpleExtentNpoints() > 0) array.write(values, type);
  set_attribute(array, "units", units);
  return array;
}

void write_texts(const H5::Group& group, const std::string& name, const std::vector<std::string>& texts) {
  std::vector<const char*> characters;
  characters.reserve(texts.size());
  for (const std::string& text : texts) characters.push_back(text.c_str());
  write_array(group, name, "", {texts.size()}, text_type(), characters.data());
}

void write_record(const H5::Group& root, const RunRecord& record, const Results& results) {
  set_attribute(root, "format", kFormat);
  set_attribute(root, "scene", record.scene_text);
  set_attribute(root, "device", record.device);
  set_attribute(root, "dt", record.dt);
  set_attribute(root, "steps", record.steps);
  set_attribute(root, "time", record.time);
  set_attribute(root, "partial", std::int64_t{record.partial ? 1 : 0});
  set_attribute(root, "warnings", fmt::format("{}", fmt::join(results.warnings, "\n")));
  const H5::Group monitors = root.createGroup("monitors");
  for (const MonitorResult& monitor : results.monitors) write_monitor(monitors, monitor);
}

}  // namespace yeewave
