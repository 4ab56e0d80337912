find_package(Eigen3 REQUIRED NO_MODULE)
yeewave_library(model yeewave_scene)
target_link_libraries(yeewave_model PRIVATE Eigen3::Eigen OpenMP::OpenMP_CXX)
