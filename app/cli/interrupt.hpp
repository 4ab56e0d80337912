// Ctrl-C, SIGTERM and SIGHUP.
#pragma once

namespace yeewave::cli {

/// From here on an interrupt ends the program with status 130.
void handle_signals();

/// From here on there are results to save, so an interrupt is only noted. Another, a second or more after
/// the first, still ends the program.
void defer_interrupts();
bool was_interrupted();

}  // namespace yeewave::cli
