# The Debian package that `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The yeewave maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "It simulates electromagnetic waves in two dimensions, on processors and on\nGPUs, in a window or from the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)

# What no program links. PackageDepends.cmake adds the rest.
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd, ffmpeg")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "openmpi-bin, libeigen3-dev, libfmt-dev, libhdf5-dev, libstb-dev, libtomlplusplus-dev, pkg-config")
if(YEEWAVE_GUI)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libgl1-mesa-dri")
endif()
set(CPACK_YEEWAVE_MODULE_FOLDER ${module_folder})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageDepends.cmake)

include(CPack)
