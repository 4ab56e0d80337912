find_package(Threads REQUIRED)

yeewave_library(live yeewave_engine yeewave_sweep yeewave_view Threads::Threads)
