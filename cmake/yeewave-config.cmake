# find_package(yeewave) gives the target yeewave::core. Its libraries are static, so theirs must be found too.
include(CMakeFindDependencyMacro)
enable_language(C)  # CMake's search for HDF5 compiles C
find_dependency(fmt)
find_dependency(tomlplusplus)
find_dependency(Eigen3 NO_MODULE)
find_dependency(HDF5 COMPONENTS CXX)
find_dependency(ZLIB)
find_dependency(OpenMP COMPONENTS CXX)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(stb REQUIRED QUIET IMPORTED_TARGET stb)

include(${CMAKE_CURRENT_LIST_DIR}/yeewave-targets.cmake)
if(NOT TARGET yeewave::core)
  add_library(yeewave::core INTERFACE IMPORTED)
  target_link_libraries(yeewave::core INTERFACE yeewave::backends yeewave::sweep)
  target_compile_features(yeewave::core INTERFACE cxx_std_23)
  # The CUDA and OpenCL modules lie beside the libraries, and are found by the program's run path.
  target_link_options(yeewave::core INTERFACE "LINKER:-rpath,$<TARGET_FILE_DIR:yeewave::backends>")
endif()
