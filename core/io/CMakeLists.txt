find_package(HDF5 REQUIRED COMPONENTS CXX)
find_package(ZLIB REQUIRED)

yeewave_library(io yeewave_engine)
target_link_libraries(yeewave_io PRIVATE HDF5::HDF5 ZLIB::ZLIB)
