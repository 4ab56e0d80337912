yeewave_test(system yeewave_system)
add_executable(write_down helpers/write_down.cpp)
add_library(probe_module MODULE helpers/module.cpp)
add_dependencies(system_tests write_down probe_module)
