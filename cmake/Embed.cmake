# Compiles text files into a target: <embedded/NAME.hpp> defines the string `yeewave::embedded::NAME`,
# which holds the files one after another.
function(yeewave_embed target name)
  set(text "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} part)
    string(APPEND text "${part}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.hpp @ONLY CONTENT
    "#pragma once\nnamespace yeewave::embedded {\ninline constexpr const char* @name@ = R\"embedded(@text@)embedded\";\n}\n")
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
