#include "core/sweep/ranks.hpp"

#include <fmt/format.h>

#include "core/sweep/fingerprint.hpp"

namespace yeewave {
namespace {

/// A letter's first byte. The leader sends `start`, then `run` for each case, and always `dismiss`. A
/// follower sends `room` and `result`, or `quit`, and always answers `dismiss` with `bye`.
enum Topic : char { start, run, dismiss, room, result, quit, bye };

/// Cases shorter than this are asked for ahead, so that no seat waits for the mail. Longer ones are not,
/// since one could then wait here while another rank is free.
constexpr double kShortCase = 0.05;
constexpr std::size_t kShortCasesToASeat = 3;

void post(Cluster& cluster, int to, Topic topic, const std::string& body = "") {
  cluster.send(to, static_cast<char>(topic) + body);
}

Cluster::Letter next_letter(Cluster& cluster) {
  while (true) {
    if (std::optional<Cluster::Letter> letter = cluster.receive()) return *letter;
    std::this_thread::sleep_for(kMailInterval);
  }
}

Topic topic_of(const Cluster::Letter& letter) { return static_cast<Topic>(letter.bytes.front()); }
std::size_t number_in(const Cluster::Letter& letter) { return std::stoull(letter.bytes.substr(1)); }

/// Returns once it is dismissed.
void serve(Cluster& cluster, const Follow& follow) {
  const SweepPlan sweep = follow.plan();
  const Cluster::Letter first = next_letter(cluster);
  if (topic_of(first) == dismiss) return;
  if (!first.bytes.ends_with(fingerprint(sweep)))
    throw std::runtime_error("its scene, ranges or version differ from rank 0's; give every rank the same");
  const std::vector<Seat> seats = follow.seats(sweep, number_in(first));
  Crew crew(sweep, seats);
  post(cluster, 0, room, std::to_string(seats.size()));
  while (!follow.is_interrupted()) {
    for (const CaseResult& ended : crew.collect(kMailInterval)) {
      const bool is_short = ended.is_done() && ended.seconds < kShortCase;
      post(cluster, 0, room, std::to_string(seats.size() * (is_short ? kShortCasesToASeat : 1)));
      post(cluster, 0, result, to_bytes(ended));
    }
    while (const std::optional<Cluster::Letter> letter = cluster.receive()) {
      if (topic_of(*letter) == dismiss) return;
      crew.add(number_in(*letter));
    }
  }
  throw std::runtime_error("it was interrupted");
}

}  // namespace

Leader::Leader(Cluster& cluster, std::function<void(const std::string&)> warn)
    : cluster_(cluster), warn_(std::move(warn)), followers_(cluster.size()) {}

Leader::~Leader() {
  for (int rank = 1; rank < cluster_.size(); ++rank) post(cluster_, rank, dismiss);
  for (int present = cluster_.size(); present > 1;) {
    if (topic_of(next_letter(cluster_)) == bye) --present;
  }
}

void Leader::start(const SweepPlan& sweep, std::size_t cases_per_rank) {
  const std::string body = fmt::format("{} {}", cases_per_rank, fingerprint(sweep));
  for (int rank = 1; rank < cluster_.size(); ++rank) post(cluster_, rank, Topic::start, body);
}

void Leader::exchange(Crew& crew, std::vector<CaseResult>& results) {
  while (const std::optional<Cluster::Letter> letter = cluster_.receive()) read(*letter, crew, results);
  for (int rank = 1; rank < cluster_.size(); ++rank) {
    for (Follower& follower = followers_[rank]; follower.held.size() < follower.room;) {
      const std::optional<std::size_t> index = crew.take_back();
      if (!index) return;
      follower.held.insert(*index);
      post(cluster_, rank, run, std::to_string(*index));
    }
  }
}

void Leader::read(const Cluster::Letter& letter, Crew& crew, std::vector<CaseResult>& results) {
  Follower& follower = followers_[letter.from];
  const std::string_view body = std::string_view(letter.bytes).substr(1);
  if (topic_of(letter) == room) {
    follower.room = number_in(letter);
  } else if (topic_of(letter) == result) {
    results.push_back(case_from_bytes(body));
    results.back().rank = letter.from;
    follower.held.erase(results.back().index);
  } else {
    warn_(fmt::format("the sweep goes on without rank {}: {}", letter.from, body));
    for (const std::size_t index : follower.held) crew.add(index);
    follower = {};
  }
}

void follow_leader(Cluster& cluster, const Follow& follow) {
  try {
    serve(cluster, follow);
  } catch (const std::exception& error) {
    post(cluster, 0, quit, error.what());
    while (topic_of(next_letter(cluster)) != dismiss) {
    }
  }
  post(cluster, 0, bye);
}

}  // namespace yeewave
