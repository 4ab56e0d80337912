#include "core/sweep/run_sweep.hpp"

#include <numeric>

#include "core/sweep/crew.hpp"
#include "core/sweep/ranks.hpp"

namespace yeewave {

bool run_sweep(const SweepPlan& sweep, const std::vector<Seat>& seats, const SweepWatcher& watcher) {
  std::vector<std::size_t> cases(sweep.size());
  std::ranges::iota(cases, 0);
  return run_cases(sweep, cases, seats, watcher, nullptr);
}

bool run_cases(const SweepPlan& sweep, const std::vector<std::size_t>& cases, const std::vector<Seat>& seats,
               const SweepWatcher& watcher, Leader* leader) {
  Crew crew(sweep, seats);
  for (const std::size_t index : cases) crew.add(index);
  std::size_t ended = 0;
  const auto collect = [&](std::chrono::milliseconds patience) {
    std::vector<CaseResult> results = crew.collect(patience);
    if (leader != nullptr) leader->exchange(crew, results);
    ended += results.size();
    for (CaseResult& result : results) watcher.ended(std::move(result));
  };
  while (ended < cases.size() && watcher.progress(static_cast<double>(ended) + crew.under_way()))
    collect(leader != nullptr ? kMailInterval : std::chrono::milliseconds(100));
  crew.stop();
  collect({});
  return ended == cases.size();
}

}  // namespace yeewave
