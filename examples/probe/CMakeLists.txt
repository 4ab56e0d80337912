cmake_minimum_required(VERSION 4.4)
project(probe LANGUAGES CXX)

find_package(yeewave 0.1 REQUIRED)
add_executable(probe probe.cpp)
target_link_libraries(probe PRIVATE yeewave::core)
