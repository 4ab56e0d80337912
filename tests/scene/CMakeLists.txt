yeewave_test(scene yeewave_scene PkgConfig::stb)
