#pragma once

#include <string_view>

namespace yeewave {

/// A function of the module `libyeewave_NAME.so`, which is looked for along the program's run path. Throws
/// `if_missing`, or why it does not load. Modules stay loaded, since their libraries run threads of their
/// own.
void* module_entry(std::string_view name, const char* function, std::string_view if_missing);

}  // namespace yeewave
