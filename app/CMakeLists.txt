add_subdirectory(cli)
if(YEEWAVE_GUI)
  add_subdirectory(gui)
endif()
