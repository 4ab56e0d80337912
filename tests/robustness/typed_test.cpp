// Scenes as people type, name and save them, through the real program.
#include <regex>

#include "tests/robustness/commands.hpp"

namespace yeewave::test {
namespace {

class Typed : public Commands {
 protected:
  void expect_the_clean_result(const std::string& file) {
    report_of("run '" + file + "' --device cpu --output typed.h5 --csv typed");
    setup = "true";
    report_of("run pipe.toml --device cpu --csv clean");
    EXPECT_TRUE(folder.read("typed/rx.csv") == folder.read("clean/rx.csv"));
    EXPECT_TRUE(dataset("typed.h5", "fields/Ez") == dataset("pipe.h5", "fields/Ez"));
  }
};

TEST_F(Typed, OnWindowsInAFolderWithAccents) {
  std::string text = "\ufeff" + folder.read("pipe.toml");
  for (const auto& [old, with] :
       {std::pair{"\n", "\r\n"}, {" mm\"", "000μm\""}, {"GHz", "  ghz"}, {"\"pec\"", "\"PEC\""}}) {
    ASSERT_NE(text.find(old), std::string::npos) << old;
    text = std::regex_replace(text, std::regex(old), with);
  }
  std::filesystem::create_directory(folder / "Mes scènes");
  folder.write("Mes scènes/管 ü.toml", text);
  expect_the_clean_result("Mes scènes/管 ü.toml");
}

TEST_F(Typed, InALocaleWithDecimalCommas) {
  const std::string make = "localedef -i de_DE -f ISO-8859-1 '" + (folder / "de_DE").string() + "'";
  if (std::system(make.c_str()) != 0)
    GTEST_SKIP() << "localedef cannot make a German locale; install `locales`";
  setup = "export LOCPATH=$PWD LC_ALL=de_DE && test \"$(locale decimal_point)\" = ,";
  expect_the_clean_result("pipe.toml");
}

TEST_F(Typed, AFrequencyWithoutItsUnitOrAnEpsilonNextToZeroIsRefused) {
  for (const std::string slip : {"sources.tx.waveform.frequency=1.5", "materials.soil.epsilon=1e-30"})
    EXPECT_THAT(failure_of("run pipe.toml --set run.steps=9 --set " + slip, 2),
                testing::HasSubstr("steps to a period"));
}

TEST_F(Typed, APlaneWaveThatStartsInTwoMediaIsRefusedInEitherPolarization) {
  for (const std::string polarization : {"Ez", "Hz"}) {
    for (const std::string angle : {"0", "290"}) {
      EXPECT_THAT(failure_of("check pipe.toml --set sources.tx.type=plane_wave --set sources.tx.angle=" +
                                 angle + " --set domain.polarization=" + polarization,
                             2),
                  testing::ContainsRegex("not all in one dielectric|crosses a material boundary"));
    }
  }
}

TEST_F(Typed, NamesStayTextInPathsAndHeaders) {
  std::string text = folder.read("pipe.toml");
  const std::vector<std::string> names{"../up", "=SUM(A1)", "a,b\"c", ".", "fields", "{} %s", "µ/2"};
  for (const std::string& name : names)
    text += "\n[[monitors]]\ntype = 'probe'\nposition = [0.1, 0.1]\nname = '" + name + "'\n";
  folder.write("pipe.toml", text);
  report_of("run pipe.toml --device cpu --set run.steps=3 --csv tables --no-fields");
  EXPECT_THAT(folder.names(), testing::ElementsAre("pipe.h5", "pipe.toml", "tables"));
  std::size_t tables = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "tables")) {
    EXPECT_THAT(folder.read(entry.path()), testing::StartsWith("time (s),Ez (V/m),Hx (A/m),Hy (A/m)\n"));
    ++tables;
  }
  EXPECT_EQ(tables, names.size() + 1);
  const H5::Group monitors = H5::H5File(folder / "pipe.h5", H5F_ACC_RDONLY).openGroup("monitors");
  std::vector<std::string> stored;
  for (hsize_t n = 0; n < monitors.getNumObjs(); ++n)
    stored.push_back(text_attribute(monitors.openGroup(monitors.getObjnameByIdx(n)), "name"));
  EXPECT_THAT(stored, testing::IsSupersetOf(names));
}

}  // namespace
}  // namespace yeewave::test
