cmake_minimum_required(VERSION 4.4)
project(yeewave VERSION 0.1.0 DESCRIPTION "A live 2D FDTD simulator" LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "yeewave needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Delete ${PROJECT_BINARY_DIR}, and name a newer one in CC and CXX.")
endif()

option(YEEWAVE_GUI "Build the Qt window" ON)
option(YEEWAVE_CUDA "Build the CUDA back end where nvcc is found" ON)
option(YEEWAVE_MPI "Build the module for sweeps under mpirun where MPI is found" ON)
option(YEEWAVE_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Programs find the modules by their run path: beside them when built, in the library folder when installed.
# One run path serves both, since CMake pads one that it must rewrite with entries that mean the current folder.
include(GNUInstallDirs)
set(module_folder ${CMAKE_INSTALL_LIBDIR}/yeewave)
file(RELATIVE_PATH bin_to_modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/yeewave)
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
list(PREPEND CMAKE_INSTALL_RPATH ${origin}/${bin_to_modules} ${origin})
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wshadow;-Wno-missing-field-initializers>")
# The kernels name their constants with enums, the one way that OpenCL C shares with C++.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-deprecated-enum-enum-conversion>
                    $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wno-deprecated-enum-enum-conversion>)

include(cmake/Embed.cmake)
find_package(fmt REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

add_subdirectory(core)
add_subdirectory(backends)
add_subdirectory(app)
if(YEEWAVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/Install.cmake)
include(cmake/Package.cmake)
