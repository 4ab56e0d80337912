find_package(HDF5 REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)

yeewave_library(sweep yeewave_engine yeewave_io Threads::Threads)
target_link_libraries(yeewave_sweep PRIVATE HDF5::HDF5 OpenMP::OpenMP_CXX)
set_source_files_properties(fingerprint.cpp PROPERTIES COMPILE_DEFINITIONS YEEWAVE_VERSION="${PROJECT_VERSION}")
