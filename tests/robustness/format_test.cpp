// The files in format-1/ were written by the first release, and never change.
#include "tests/robustness/commands.hpp"
#include "tests/support/on_device.hpp"

namespace yeewave::test {
namespace {

class FormatOne : public Commands {
 protected:
  FormatOne() { std::filesystem::copy(YEEWAVE_SOURCE_DIR "/tests/robustness/format-1", folder.path()); }

  /// Each dataset of the old file is in the new one, with its units and, as near as rounding allows, its
  /// values.
  void expect_the_old_results(const std::string& file) const {
    const H5::H5File old_file(folder / "results.h5", H5F_ACC_RDONLY);
    const H5::H5File new_file(folder / file, H5F_ACC_RDONLY);
    for (const std::string path : {"fields", "monitors/behind", "monitors/through"}) {
      const H5::Group group = old_file.openGroup(path);
      for (hsize_t n = 0; n < group.getNumObjs(); ++n) {
        const std::string name = path + "/" + group.getObjnameByIdx(n);
        const H5::DataSet was = old_file.openDataSet(name);
        const H5::DataSet is = new_file.openDataSet(name);
        EXPECT_EQ(text_attribute(is, "units"), text_attribute(was, "units")) << name;
        EXPECT_EQ(shape_of(is), shape_of(was)) << name;
        EXPECT_LE(largest_difference(values_of(is), values_of(was)), 1e-3 * largest(values_of(was))) << name;
      }
    }
    for (const char* name : {"dt", "steps", "time", "partial"})
      EXPECT_DOUBLE_EQ(number_attribute(new_file, name), number_attribute(old_file, name)) << name;
  }
};

TEST_F(FormatOne, TheSceneInTheResultFileGivesItsResults) {
  EXPECT_EQ(text_attribute(H5::H5File(folder / "results.h5", H5F_ACC_RDONLY), "scene"),
            folder.read("scene.toml"));
  report_of("run scene.toml --device cpu");
  expect_the_old_results("scene.h5");
}

TEST_F(FormatOne, TheCheckpointResumesToTheSameResults) {
  report_of("run scene.toml --device cpu --resume checkpoint");
  expect_the_old_results("scene.h5");
}

}  // namespace
}  // namespace yeewave::test
