find_package(HDF5 REQUIRED COMPONENTS CXX)
find_package(nlohmann_json REQUIRED)
yeewave_test(robustness yeewave_io yeewave_backends HDF5::HDF5 nlohmann_json::nlohmann_json)

find_package(OpenCL REQUIRED)
add_library(broken_opencl MODULE broken_opencl/driver.cpp)
target_include_directories(broken_opencl PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(broken_opencl PRIVATE CL_TARGET_OPENCL_VERSION=120)
add_dependencies(robustness_tests yeewave broken_opencl)
