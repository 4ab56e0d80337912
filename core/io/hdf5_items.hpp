// The parts that the HDF5 files of runs and of sweeps are made of.
#pragma once

#include <H5Cpp.h>

#include "core/io/result_file.hpp"

namespace yeewave {

void set_attribute(const H5::H5Object& object, const char* name, double value);
void set_attribute(const H5::H5Object& object, const char* name, std::int64_t value);
void set_attribute(const H5::H5Object& object, const char* name, const std::string& text);

H5::DataSet write_array(const H5::Group& group, const std::string& name, const std::string& units,
                        const std::vector<hsize_t>& shape, const H5::DataType& type, const void* values);
void write_texts(const H5::Group& group, const std::string& name, const std::vector<std::string>& texts);

/// The root's attributes, and `/monitors`.
void write_record(const H5::Group& root, const RunRecord& record, const Results& results);

}  // namespace yeewave
