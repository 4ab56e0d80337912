# The system's Python comes first, since scripts/test installs h5py for that one.
find_program(YEEWAVE_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME docs COMMAND ${YEEWAVE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.py --verbose)
set(environment YEEWAVE_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
if(TARGET yeewave_mpi)
  list(APPEND environment YEEWAVE_HAS_MPI=1)
endif()
set_tests_properties(docs PROPERTIES ENVIRONMENT "${environment}")
