# Adds the packages of the libraries that the staged files link. CPack's own search takes every file, and would
# make MPI a dependency.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
file(GLOB_RECURSE binaries ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/* ${CPACK_TEMPORARY_DIRECTORY}/*.so)
list(FILTER binaries EXCLUDE REGEX "/libyeewave_mpi\\.so$")
# A compiler from outside the system brings run-time libraries that no package holds, so they go beside the modules.
file(GET_RUNTIME_DEPENDENCIES MODULES ${binaries} RESOLVED_DEPENDENCIES_VAR runtime
     PRE_INCLUDE_REGEXES "^lib(stdc\\+\\+|gomp|gcc_s)\\." PRE_EXCLUDE_REGEXES "." POST_EXCLUDE_REGEXES "^(/usr)?/lib")
file(COPY ${runtime} DESTINATION ${CPACK_TEMPORARY_DIRECTORY}/usr/${CPACK_YEEWAVE_MODULE_FOLDER} FOLLOW_SYMLINK_CHAIN)
# dpkg-shlibdeps runs only in what looks like a source package, on files in what looks like a binary one.
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/debian/control "")
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/DEBIAN)
execute_process(COMMAND dpkg-shlibdeps -O ${binaries} WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY}
                OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${CPACK_TEMPORARY_DIRECTORY}/DEBIAN)
string(REPLACE "shlibs:Depends=" ", " linked "${linked}")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${linked}")
