file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(yeewave_backends STATIC ${sources} openmp/driver.cpp reference/driver.cpp)
target_link_libraries(yeewave_backends PUBLIC yeewave_engine PRIVATE OpenMP::OpenMP_CXX)

# The CPU walker, once for each instruction set. Contraction is off everywhere, so that only the explicit
# fused operations are fused, and every class of tile gives the same bits.
function(yeewave_cpu_kernels lanes)
  add_library(yeewave_lanes${lanes} OBJECT openmp/kernels.cpp)
  target_include_directories(yeewave_lanes${lanes} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(yeewave_lanes${lanes} PRIVATE YEEWAVE_LANES=${lanes})
  target_compile_options(yeewave_lanes${lanes} PRIVATE -ffp-contract=off -fno-trapping-math -Wno-unused-function ${ARGN})
  target_sources(yeewave_backends PRIVATE $<TARGET_OBJECTS:yeewave_lanes${lanes}>)
endfunction()
yeewave_cpu_kernels(4)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  yeewave_cpu_kernels(8 -mavx2 -mfma)
  yeewave_cpu_kernels(16 -mavx512f -mfma)
endif()

# CUDA, OpenCL and MPI are modules, so that the programs start where their libraries are missing.
function(yeewave_module name)
  add_library(yeewave_${name} MODULE ${ARGN})
  target_include_directories(yeewave_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  add_dependencies(yeewave_backends yeewave_${name})
endfunction()

find_package(OpenCL REQUIRED)
yeewave_module(opencl opencl/driver.cpp)
target_link_libraries(yeewave_opencl PRIVATE OpenCL::OpenCL)
target_compile_definitions(yeewave_opencl PRIVATE
  CL_HPP_ENABLE_EXCEPTIONS CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(model ${PROJECT_SOURCE_DIR}/core/model)
yeewave_embed(yeewave_opencl opencl_common
  ${here}/opencl/prelude.cl ${model}/layout.h ${model}/update.h ${here}/kernels/job.h ${here}/kernels/memory.h)
yeewave_embed(yeewave_opencl opencl_items ${here}/kernels/items.h ${here}/opencl/entry.cl)
yeewave_embed(yeewave_opencl opencl_cpu ${here}/kernels/cpu_ring.h ${here}/kernels/cpu_walker.h ${here}/opencl/entry.cl)
yeewave_embed(yeewave_opencl opencl_gpu ${here}/kernels/ptx.h ${here}/kernels/gpu_patch.h ${here}/kernels/gpu_walker.h
  ${here}/kernels/gpu_passes.h ${here}/opencl/entry.cl)

if(YEEWAVE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(YEEWAVE_MPI AND MPI_FOUND)
  yeewave_module(mpi mpi/cluster.cpp)
  target_link_libraries(yeewave_mpi PRIVATE MPI::MPI_CXX)
endif()

if(YEEWAVE_CUDA)
  include(CheckLanguage)
  check_language(CUDA)
endif()
if(YEEWAVE_CUDA AND CMAKE_CUDA_COMPILER)
  # Code for 8.0 runs on all 8.x, and the driver compiles the PTX of 9.0 for later chips.
  set(CMAKE_CUDA_ARCHITECTURES "75-real;80-real;90" CACHE STRING "CUDA architectures")
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  yeewave_module(cuda cuda/driver.cpp cuda/kernels.cu)
  # The newest that nvcc 13.0 knows.
  set_target_properties(yeewave_cuda PROPERTIES CUDA_STANDARD 20)
  target_link_libraries(yeewave_cuda PRIVATE CUDA::cudart_static)
  target_compile_options(yeewave_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-fmad=false;-ftz=true>")
elseif(YEEWAVE_CUDA)
  message(STATUS "CUDA is left out: no working nvcc was found. docs/installing.md says what it needs.")
endif()
