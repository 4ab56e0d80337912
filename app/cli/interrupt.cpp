#include "app/cli/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "app/cli/commands.hpp"

namespace yeewave::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> deferring = false;
std::atomic<Clock::rep> first_interrupt = 0;

void on_interrupt(int /*signal*/) {
  if (!deferring) std::_Exit(Status::interrupted);
  // Programs such as `timeout` send one request twice, so a prompt repeat is not impatience.
  const Clock::rep now = Clock::now().time_since_epoch().count();
  Clock::rep first = 0;
  if (first_interrupt.compare_exchange_strong(first, now)) return;
  if (Clock::duration(now - first) >= std::chrono::seconds(1)) std::_Exit(Status::interrupted);
}

void handle_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
#ifdef SIGHUP
  // A terminal that closes is an interrupt too, unless `nohup` has said otherwise.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, on_interrupt);
#endif
}

}  // namespace

void handle_signals() {
  handle_interrupts();
#ifdef SIGXFSZ
  // A limit on file size then fails the write, which is cleaned up and reported.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void defer_interrupts() {
  deferring = true;
#ifdef SIGPIPE
  // The reader of a log may leave before the results are written.
  std::signal(SIGPIPE, SIG_IGN);
#endif
  // An OpenCL compiler may have put in handlers of its own.
  handle_interrupts();
}

bool was_interrupted() { return first_interrupt != 0; }

}  // namespace yeewave::cli
