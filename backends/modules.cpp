#include "backends/modules.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

namespace yeewave {

void* module_entry(std::string_view name, const char* function, std::string_view if_missing) {
  const std::string file = fmt::format("libyeewave_{}.so", name);
  void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (void* entry = module != nullptr ? dlsym(module, function) : nullptr) return entry;
  // The fault of a file that was found begins with its folder, or with the library that it lacks.
  const std::string fault = dlerror();
  throw std::runtime_error(fault.starts_with(file) ? std::string(if_missing)
                                                   : "its module does not load: " + fault);
}

}  // namespace yeewave
