find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets OpenGLWidgets PrintSupport Svg)
find_library(QCUSTOMPLOT_LIBRARY QCustomPlotQt6 REQUIRED)

# All but main(), so that tests can drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(yeewave_gui STATIC ${sources})
set_target_properties(yeewave_gui PROPERTIES AUTOMOC ON)
target_compile_definitions(yeewave_gui PUBLIC YEEWAVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(yeewave_gui
  PUBLIC yeewave_live Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Svg Qt6::PrintSupport ${QCUSTOMPLOT_LIBRARY})

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
  ${PROJECT_SOURCE_DIR}/resources/scenes/*.toml)
# Every scene that is built in appears in the gallery.
list(FILTER assets EXCLUDE REGEX "/benchmark[^/]*\\.toml$")
qt_add_resources(yeewave_gui assets PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
  ${assets} ${PROJECT_SOURCE_DIR}/resources/window.qss)

add_executable(yeewave-gui main.cpp)
target_link_libraries(yeewave-gui PRIVATE yeewave_gui yeewave_backends)
