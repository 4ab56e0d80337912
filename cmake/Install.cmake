# What `cmake --install` puts in place. docs/installing.md lists it.
set(resources ${PROJECT_SOURCE_DIR}/resources)

install(TARGETS yeewave)
foreach(module opencl cuda mpi)
  if(TARGET yeewave_${module})
    install(TARGETS yeewave_${module} DESTINATION ${module_folder})
  endif()
endforeach()
install(DIRECTORY ${resources}/scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/yeewave)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${resources}/yeewave.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

if(YEEWAVE_GUI)
  install(TARGETS yeewave-gui)
  install(FILES ${resources}/yeewave-gui.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${resources}/icons/yeewave.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${resources}/yeewave.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME yeewave-gui.1)
endif()

# The core as a CMake package: all but what draws.
foreach(folder core/system core/scene core/model core/analysis core/engine core/io core/sweep backends)
  cmake_path(GET folder FILENAME name)
  set_target_properties(yeewave_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS yeewave_${name} EXPORT yeewave DESTINATION ${module_folder}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yeewave)
  if(folder MATCHES "^core/")
    install(DIRECTORY ${folder} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yeewave/core
            FILES_MATCHING REGEX "\\.h(pp)?$")
  endif()
endforeach()
install(FILES backends/registry.hpp backends/seats.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yeewave/backends)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(yeewave-config-version.cmake COMPATIBILITY SameMinorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/yeewave)
install(EXPORT yeewave NAMESPACE yeewave:: FILE yeewave-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/yeewave-config.cmake ${PROJECT_BINARY_DIR}/yeewave-config-version.cmake
        DESTINATION ${package_folder})
