// A sweep over several processes. Rank 0 leads: it runs cases too, and hands one to each rank that asks.
#pragma once

#include <functional>
#include <set>

#include "core/sweep/cluster.hpp"
#include "core/sweep/crew.hpp"

namespace yeewave {

/// How often a rank looks for letters. Waiting inside MPI would spin on a core that the cases need.
inline constexpr std::chrono::milliseconds kMailInterval{1};

class Leader {
 public:
  /// `warn` is told why a rank has dropped out; its cases go to the others.
  Leader(Cluster& cluster, std::function<void(const std::string&)> warn);
  Leader(const Leader&) = delete;
  Leader& operator=(const Leader&) = delete;
  /// Dismisses the others, whether or not they were started.
  ~Leader();

  void start(const SweepPlan& sweep, std::size_t cases_per_rank);
  /// Adds the results that have arrived, and gives cases from the crew's queue to the ranks that have room.
  void exchange(Crew& crew, std::vector<CaseResult>& results);

 private:
  struct Follower {
    /// How many cases it wants to hold.
    std::size_t room = 0;
    std::set<std::size_t> held;
  };

  void read(const Cluster::Letter& letter, Crew& crew, std::vector<CaseResult>& results);

  Cluster& cluster_;
  std::function<void(const std::string&)> warn_;
  /// By rank.
  std::vector<Follower> followers_;
};

struct Follow {
  std::function<SweepPlan()> plan;
  std::function<std::vector<Seat>(const SweepPlan&, std::size_t cases)> seats;
  std::function<bool()> is_interrupted;
};

/// The work of every other rank, until the leader dismisses it. Its failures go to the leader.
void follow_leader(Cluster& cluster, const Follow& follow);

}  // namespace yeewave
