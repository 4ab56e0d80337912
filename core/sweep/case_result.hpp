#pragma once

#include <string>
#include <vector>

#include "core/analysis/results.hpp"

namespace yeewave {

struct CaseResult {
  /// The numbers are those in a sweep's file.
  enum class Status : std::uint8_t { done = 0, failed = 1, not_run = 2 };

  std::size_t index = 0;
  Status status = Status::not_run;
  /// Why it failed.
  std::string error;
  std::string device;
  std::int64_t rank = 0;
  std::int64_t steps = 0;
  /// Stepping only.
  double seconds = 0;
  /// Empty unless it is done. The warnings include the scene's and the run's.
  Results results;

  bool is_done() const { return status == Status::done; }
};

/// For a journal or a message, in this machine's byte order.
std::string to_bytes(const CaseResult& result);
/// Throws std::out_of_range if the bytes end early.
CaseResult case_from_bytes(std::string_view bytes);

}  // namespace yeewave
