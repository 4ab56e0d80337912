#include "backends/modules.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "core/system/system.hpp"

namespace yeewave {

void* module_entry(std::string_view name, const char* function, std::string_view if_missing) {
  try {
    if (void* entry = os::module_function(fmt::format("libyeewave_{}", name), function)) return entry;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("its module does not load: {}", error.what()));
  }
  throw std::runtime_error(std::string(if_missing));
}

}  // namespace yeewave
