add_library(yeewave_system STATIC $<IF:$<PLATFORM_ID:Windows>,windows.cpp,posix.cpp>)
target_include_directories(yeewave_system PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(yeewave_system PRIVATE ${CMAKE_DL_LIBS})
