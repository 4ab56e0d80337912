// A fixture that starts the real program.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/cli/program.hpp"
#include "tests/io/hdf5_reader.hpp"

namespace yeewave::test {

class Commands : public testing::Test, protected Program {
 protected:
  nlohmann::json report_of(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  /// What it says on standard error.
  std::string failure_of(const std::string& arguments, int status) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << arguments << '\n' << outcome.err;
    return outcome.err;
  }

  std::vector<double> dataset(const std::string& file, const std::string& path) const {
    return values_of(H5::H5File(folder / file, H5F_ACC_RDONLY).openDataSet(path));
  }

  double attribute(const std::string& file, const std::string& name) const {
    return number_attribute(H5::H5File(folder / file, H5F_ACC_RDONLY), name);
  }
};

}  // namespace yeewave::test
