find_package(HDF5 REQUIRED COMPONENTS CXX)
yeewave_test(io yeewave_io HDF5::HDF5)
