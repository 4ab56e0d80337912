find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)

yeewave_library(view yeewave_scene yeewave_analysis yeewave_io)
target_link_libraries(yeewave_view PRIVATE PkgConfig::cairo)
