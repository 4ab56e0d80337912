find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

yeewave_library(scene)
target_link_libraries(yeewave_scene PRIVATE tomlplusplus::tomlplusplus PkgConfig::stb)
yeewave_embed(yeewave_scene materials ${PROJECT_SOURCE_DIR}/resources/materials.toml)
