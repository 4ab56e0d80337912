#pragma once

#include <H5Cpp.h>

#include <string>
#include <vector>

namespace yeewave {

inline std::string text_attribute(const H5::H5Object& object, const std::string& name) {
  const H5::Attribute attribute = object.openAttribute(name);
  std::string text;
  attribute.read(attribute.getStrType(), text);
  return text;
}

inline double number_attribute(const H5::H5Object& object, const std::string& name) {
  double number = 0;
  object.openAttribute(name).read(H5::PredType::NATIVE_DOUBLE, &number);
  return number;
}

inline std::vector<hsize_t> shape_of(const H5::DataSet& data) {
  std::vector<hsize_t> shape(data.getSpace().getSimpleExtentNdims());
  data.getSpace().getSimpleExtentDims(shape.data());
  return shape;
}

inline std::vector<double> values_of(const H5::DataSet& data,
                                     const H5::DataType& as = H5::PredType::NATIVE_DOUBLE) {
  std::vector<double> values(data.getSpace().getSimpleExtentNpoints());
  if (!values.empty()) data.read(values.data(), as);
  return values;
}

}  // namespace yeewave
