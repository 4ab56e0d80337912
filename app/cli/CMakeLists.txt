find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(yeewave ${sources})
target_link_libraries(yeewave PRIVATE yeewave_backends yeewave_engine yeewave_io yeewave_live yeewave_sweep
                                      CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS YEEWAVE_VERSION="${PROJECT_VERSION}")
yeewave_embed(yeewave benchmark ${PROJECT_SOURCE_DIR}/resources/scenes/benchmark.toml)
