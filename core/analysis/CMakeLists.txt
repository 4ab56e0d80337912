find_package(Eigen3 REQUIRED NO_MODULE)
yeewave_library(analysis yeewave_model)
target_link_libraries(yeewave_analysis PRIVATE Eigen3::Eigen OpenMP::OpenMP_CXX)
