# The peer gets every advantage: it is built for this very processor.
add_executable(two_pass two_pass.cpp)
target_compile_options(two_pass PRIVATE -march=native)
target_link_libraries(two_pass PRIVATE OpenMP::OpenMP_CXX)

add_executable(rates rates.cpp)
target_link_libraries(rates PRIVATE yeewave_backends)
