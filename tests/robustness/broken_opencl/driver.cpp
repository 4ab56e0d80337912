// An OpenCL driver with two platforms: one cannot list its devices, and the other's GPU cannot be opened.
#include <CL/cl_icd.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace {

struct Object {
  const cl_icd_dispatch* dispatch;
};

const cl_icd_dispatch* dispatch();
std::array<Object, 2> platforms{{{dispatch()}, {dispatch()}}};
Object gpu{dispatch()};

cl_int answer(const void* data, std::size_t bytes, void* value, std::size_t* size) {
  if (value != nullptr) std::memcpy(value, data, bytes);
  if (size != nullptr) *size = bytes;
  return CL_SUCCESS;
}

cl_int answer(std::string_view text, void* value, std::size_t* size) {
  return answer(text.data(), text.size() + 1, value, size);
}

cl_int platform_info(cl_platform_id, cl_platform_info what, std::size_t, void* value, std::size_t* size) {
  return answer(what == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd" : "OpenCL 1.2 broken", value, size);
}

cl_int list_platforms(cl_uint room, cl_platform_id* list, cl_uint* count) {
  for (cl_uint n = 0; n < room && n < platforms.size(); ++n)
    list[n] = reinterpret_cast<cl_platform_id>(&platforms.at(n));
  if (count != nullptr) *count = platforms.size();
  return CL_SUCCESS;
}

cl_int list_devices(cl_platform_id platform, cl_device_type, cl_uint, cl_device_id* list, cl_uint* count) {
  if (reinterpret_cast<Object*>(platform) == platforms.data()) return CL_OUT_OF_HOST_MEMORY;
  if (list != nullptr) *list = reinterpret_cast<cl_device_id>(&gpu);
  if (count != nullptr) *count = 1;
  return CL_SUCCESS;
}

cl_int device_info(cl_device_id, cl_device_info what, std::size_t, void* value, std::size_t* size) {
  const auto number = [&](auto n) { return answer(static_cast<const void*>(&n), sizeof(n), value, size); };
  switch (what) {
    case CL_DEVICE_NAME: return answer("Broken GPU", value, size);
    case CL_DEVICE_OPENCL_C_VERSION: return answer("OpenCL C 1.2", value, size);
    case CL_DEVICE_PLATFORM: return number(reinterpret_cast<std::uintptr_t>(&platforms[1]));
    case CL_DEVICE_TYPE: return number(cl_device_type{CL_DEVICE_TYPE_GPU});
    case CL_DEVICE_GLOBAL_MEM_SIZE: return number(cl_ulong{1} << 33);
    default: return number(cl_uint{1});
  }
}

cl_context open_context(const cl_context_properties*, cl_uint, const cl_device_id*,
                        void (*)(const char*, const void*, std::size_t, void*), void*, cl_int* error) {
  *error = CL_OUT_OF_RESOURCES;
  return nullptr;
}

const cl_icd_dispatch* dispatch() {
  static const cl_icd_dispatch table{.clGetPlatformInfo = platform_info,
                                     .clGetDeviceIDs = list_devices,
                                     .clGetDeviceInfo = device_info,
                                     .clCreateContext = open_context,
                                     .clRetainDevice = [](cl_device_id) { return CL_SUCCESS; },
                                     .clReleaseDevice = [](cl_device_id) { return CL_SUCCESS; }};
  return &table;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" void* clGetExtensionFunctionAddress(const char* name) {
  const std::string_view wanted = name;
  if (wanted == "clIcdGetPlatformIDsKHR") return reinterpret_cast<void*>(list_platforms);
  return wanted == "clGetPlatformInfo" ? reinterpret_cast<void*>(platform_info) : nullptr;
}
