find_package(Qt6 REQUIRED COMPONENTS Test Widgets OpenGLWidgets)
find_package(HDF5 REQUIRED COMPONENTS CXX)
find_program(XVFB_RUN xvfb-run)

# A display of their own keeps the tests' keys and clicks away from the desktop's.
if(XVFB_RUN)
  set(launcher ${XVFB_RUN} -a -s "-screen 0 1600x1000x24" env QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1)
endif()
yeewave_test(gui yeewave_gui yeewave_backends Qt6::Test HDF5::HDF5)
# Qt's macro `signals` is also a name in the model.
target_compile_definitions(gui_tests PRIVATE QT_NO_KEYWORDS)

add_subdirectory(benchmark)
