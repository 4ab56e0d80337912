find_package(GTest REQUIRED)

# One program, and one ctest entry, for the calling folder. A variable `launcher` prefixes its command.
function(yeewave_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE GTest::gtest_main GTest::gmock ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE
    YEEWAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" YEEWAVE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  # Tests spend their time in the libraries, and build much faster so.
  target_compile_options(${name}_tests PRIVATE -O1)
  if(name MATCHES "^(measurements|validation)$")
    # These keep every core busy. On the GPU walker a processor needs minutes for them, so that is an entry apart.
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_filter=-*gpu_walker)
    add_test(NAME ${name}_gpu_walker COMMAND ${name}_tests --gtest_filter=*gpu_walker CONFIGURATIONS Long)
    set_tests_properties(${name} ${name}_gpu_walker PROPERTIES RUN_SERIAL ON)
  else()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}_tests>)
  endif()
  # It starts first, and the short suites run while OpenCL compiles its kernels.
  if(name STREQUAL "backends")
    set_tests_properties(${name} PROPERTIES COST 1000)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  if(YEEWAVE_GUI OR NOT folder MATCHES "/gui$")
    add_subdirectory(${folder})
  endif()
endforeach()
