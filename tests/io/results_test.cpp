#include <gmock/gmock.h>

#include <cmath>

#include "core/io/csv.hpp"
#include "core/io/names.hpp"
#include "core/io/result_file.hpp"
#include "tests/io/hdf5_reader.hpp"
#include "tests/io/scratch_folder.hpp"

namespace yeewave {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Snapshot kSnapshot{Polarization::hz,
                         2e-9,
                         {0, 0.5, 1},
                         {-1, 1},
                         {{{1, 2, 3, 4, 5, 6}, {0, 0, 0, 0, 0, 0.1F}, {0, 0, 0, 0, 0, -1}}},
                         {1, 1, 1, 1, 1, 4},
                         {1, 0, 0, 0, 0, 0}};

const MonitorResult kPort{
    "port",
    MonitorType::mode,
    {{"frequency", "Hz", {"frequency"}, {2}, {1e9, 2e9}},
     {"mode", "1", {"mode"}, {2}, {1, 2}},
     {"forward", "V/m", {"frequency", "mode"}, {2, 2}, {1, -1, 2, -2, 3, -3, NAN, 0}, true}}};

const MonitorResult kSilent{"in/out", MonitorType::resonances, {{"frequency", "Hz", {"frequency"}, {0}, {}}}};

TEST(ResultFile, HoldsTheRecordTheSnapshotAndEachMonitor) {
  const ScratchFolder folder;
  write_results(folder / "a.h5", {"# µ", "cpu", 1e-12, 2000, 2e-9, true}, {{kPort, kSilent}, {"one", "two"}},
                &kSnapshot);
  const H5::H5File file(folder / "a.h5", H5F_ACC_RDONLY);
  EXPECT_EQ(text_attribute(file, "scene"), "# µ");
  EXPECT_EQ(text_attribute(file, "device"), "cpu");
  EXPECT_EQ(text_attribute(file, "warnings"), "one\ntwo");
  for (const auto& [name, value] :
       {std::pair{"format", 1.0}, {"dt", 1e-12}, {"steps", 2000}, {"time", 2e-9}, {"partial", 1}}) {
    EXPECT_EQ(number_attribute(file, name), value) << name;
  }

  const H5::DataSet field = file.openDataSet("fields/Hz");
  EXPECT_THAT(shape_of(field), ElementsAre(2, 3));
  EXPECT_THAT(values_of(field), ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(text_attribute(field, "units"), "A/m");
  EXPECT_THAT(values_of(file.openDataSet("fields/pec")), ElementsAre(1, 0, 0, 0, 0, 0));

  H5::CompType imaginary(sizeof(double));
  imaginary.insertMember("i", 0, H5::PredType::NATIVE_DOUBLE);
  EXPECT_THAT(values_of(file.openDataSet("monitors/port/forward"), imaginary), ElementsAre(-1, -2, -3, 0));
  EXPECT_EQ(text_attribute(file.openGroup("monitors/in%2Fout"), "name"), "in/out");
  EXPECT_THAT(values_of(file.openDataSet("monitors/in%2Fout/frequency")), IsEmpty());
}

TEST(Names, StayOnePartOfAPathAndStayDistinct) {
  EXPECT_EQ(group_name("50% µ.1"), "50% µ.1");
  EXPECT_EQ(group_name("."), "%2E");
  EXPECT_NE(group_name("a%2Fb"), group_name("a/b"));
  EXPECT_EQ(csv_name("rx"), "rx.csv");
  EXPECT_EQ(csv_name("../up"), "%2E.%2Fup.csv");
  EXPECT_NE(csv_name("fields"), kSnapshotCsv);
}

TEST(Csv, ASnapshotHasARowForEachNode) {
  const ScratchFolder folder;
  write_csv(folder / "a.csv", kSnapshot);
  EXPECT_EQ(folder.read("a.csv"),
            "x (m),y (m),Hz (A/m),Ex (V/m),Ey (V/m),epsilon,pec\n"
            "0,-1,1,0,0,1,1\n0.5,-1,2,0,0,1,0\n1,-1,3,0,0,1,0\n"
            "0,1,4,0,0,1,0\n0.5,1,5,0,0,1,0\n1,1,6,0.1,-1,4,0\n");
}

TEST(Csv, AMonitorIsALongTableOverItsAxes) {
  const ScratchFolder folder;
  write_csv(folder / "a.csv", kPort);
  EXPECT_EQ(folder.read("a.csv"),
            "frequency (Hz),mode,forward real (V/m),forward imag (V/m)\n"
            "1000000000,1,1,-1\n1000000000,2,2,-2\n2000000000,1,3,-3\n2000000000,2,nan,0\n");
  write_csv(folder / "b.csv", kSilent);
  EXPECT_EQ(folder.read("b.csv"), "frequency (Hz)\n");
}

}  // namespace
}  // namespace yeewave
