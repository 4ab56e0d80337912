// The MPI module. MPI's own error handler ends all ranks if a call fails.
#include "core/sweep/cluster.hpp"

#include <mpi.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <list>
#include <map>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace yeewave::mpi {
namespace {

/// A count is an int, so a letter goes in pieces, and the tag tells its last.
constexpr std::size_t kPieceBytes = 1 << 20;
enum Tag { more, last };

/// Open MPI takes 0.2 s to look for networks, which ranks on one machine do not need. A user's choice stands.
void prefer_shared_memory() {
#ifndef _WIN32
  const char* here = std::getenv("OMPI_COMM_WORLD_LOCAL_SIZE");
  const char* all = std::getenv("OMPI_COMM_WORLD_SIZE");
  if (here == nullptr || all == nullptr || std::string_view(here) != all) return;
  if (std::getenv("OMPI_MCA_pml") != nullptr || std::getenv("OMPI_MCA_btl") != nullptr) return;
  setenv("OMPI_MCA_pml", "ob1", 0);
  setenv("OMPI_MCA_btl", "self,vader", 0);
#endif
}

/// A core that several ranks may run on is divided among them.
double share_of_cores(MPI_Comm machine) {
#ifdef __linux__
  cpu_set_t own{};
  sched_getaffinity(0, sizeof own, &own);
  std::array<int, CPU_SETSIZE> users{};
  for (int core = 0; core < CPU_SETSIZE; ++core) users[core] = CPU_ISSET(core, &own) ? 1 : 0;
  MPI_Allreduce(MPI_IN_PLACE, users.data(), CPU_SETSIZE, MPI_INT, MPI_SUM, machine);
  double cores = 0;
  for (int core = 0; core < CPU_SETSIZE; ++core) cores += CPU_ISSET(core, &own) ? 1.0 / users[core] : 0;
  return cores;
#else
  int ranks = 1;
  MPI_Comm_size(machine, &ranks);
  return static_cast<double>(std::thread::hardware_concurrency()) / ranks;
#endif
}

Berth find_berth() {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  Berth berth{.cores = std::max(static_cast<int>(share_of_cores(machine) + 1e-6), 1)};
  MPI_Comm_rank(machine, &berth.local_rank);
  MPI_Comm_free(&machine);
  return berth;
}

class MpiCluster final : public Cluster {
 public:
  MpiCluster() {
    prefer_shared_memory();
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    berth_ = find_berth();
  }

  ~MpiCluster() override {
    for (Outgoing& letter : outbox_)
      MPI_Waitall(static_cast<int>(letter.pieces.size()), letter.pieces.data(), MPI_STATUSES_IGNORE);
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }
  Berth berth() const override { return berth_; }

  void send(int to, std::string bytes) override {
    Outgoing& letter = outbox_.emplace_back(Outgoing{std::move(bytes)});
    for (std::size_t at = 0; at < letter.bytes.size(); at += kPieceBytes) {
      const std::size_t left = letter.bytes.size() - at;
      MPI_Isend(&letter.bytes[at], static_cast<int>(std::min(left, kPieceBytes)), MPI_BYTE, to,
                left > kPieceBytes ? more : last, MPI_COMM_WORLD, &letter.pieces.emplace_back());
    }
  }

  std::optional<Letter> receive() override {
    outbox_.remove_if([](Outgoing& letter) {
      int is_sent = 0;
      MPI_Testall(static_cast<int>(letter.pieces.size()), letter.pieces.data(), &is_sent,
                  MPI_STATUSES_IGNORE);
      return is_sent != 0;
    });
    for (MPI_Status piece; has_piece(piece);) {
      int count = 0;
      MPI_Get_count(&piece, MPI_BYTE, &count);
      std::string& bytes = inbox_[piece.MPI_SOURCE];
      bytes.resize(bytes.size() + count);
      MPI_Recv(&bytes[bytes.size() - count], count, MPI_BYTE, piece.MPI_SOURCE, piece.MPI_TAG, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
      if (piece.MPI_TAG == last) return Letter{piece.MPI_SOURCE, std::exchange(bytes, {})};
    }
    return std::nullopt;
  }

 private:
  struct Outgoing {
    std::string bytes;
    std::vector<MPI_Request> pieces;
  };

  /// Open MPI takes in what has arrived only after a probe has failed, so it is asked twice.
  static bool has_piece(MPI_Status& piece) {
    int found = 0;
    for (int tries = 0; tries < 2 && found == 0; ++tries)
      MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, &piece);
    return found != 0;
  }

  int rank_ = 0;
  int size_ = 1;
  Berth berth_;
  std::list<Outgoing> outbox_;
  /// The pieces so far, by sender.
  std::map<int, std::string> inbox_;
};

}  // namespace
}  // namespace yeewave::mpi

extern "C" yeewave::Cluster* yeewave_cluster() { return new yeewave::mpi::MpiCluster; }
