// The oracle: a plain two-pass loop in double, with every feature in every cell. It checks the walkers.
#include <algorithm>
#include <cstring>

#include "backends/host_compute.hpp"

#define DEVICE inline
#define GLOBAL

namespace yeewave {
namespace {

using Real = double;
using Value = double;

inline double fused(double a, double b, double c) { return a * b + c; }

// clang-format off
#include "core/model/update.h"
#include "backends/kernels/memory.h"
#include "backends/kernels/items.h"
// clang-format on

class Stepper {
 public:
  Stepper(const Memory& memory, const Job& job)
      : m_(memory), job_(job), l_(job.layout), tile_(*memory.tiles) {}

  void step() {
    for_each_cell([&](int i, int j, const double* currents) {
      const double here = node(i, j);
      const double x =
          advanced(kEdgeX, i, j, stretched(0, 1, i, j, node(i + 1, j) - here) + currents[kEdgeX]);
      const double y =
          advanced(kEdgeY, i, j, stretched(1, 1, i, j, node(i, j + 1) - here) + currents[kEdgeY]);
      m_.out[at(kEdgeX, i, j)] = couple(x, coupling(i, j), node(i, j + 1) - node(i, j - 1),
                                        coupling(i + 1, j), node(i + 1, j + 1) - node(i + 1, j - 1));
      m_.out[at(kEdgeY, i, j)] = couple(y, coupling(i, j), node(i + 1, j) - node(i - 1, j),
                                        coupling(i, j + 1), node(i + 1, j + 1) - node(i - 1, j + 1));
    });
    for_each_cell([&](int i, int j, const double* currents) {
      const double curl = stretched(0, 0, i, j, m_.out[at(kEdgeX, i, j)] - m_.out[at(kEdgeX, i - 1, j)]) +
                          stretched(1, 0, i, j, m_.out[at(kEdgeY, i, j)] - m_.out[at(kEdgeY, i, j - 1)]);
      m_.out[at(kNode, i, j)] = advanced(kNode, i, j, curl + currents[kNode]);
    });
    for (int j = 0; j < tile_.own_to[1]; ++j) {
      for_each_port(j, 1,
                    [&](int i, int place, Index value) { m_.samples[value] = m_.out[at(place, i, j)]; });
    }
  }

 private:
  Index at(int place, int i, int j) const {
    return field_at(&l_, place, wrap(i, l_.period[0]), wrap(j, l_.period[1]));
  }
  double node(int i, int j) const { return m_.in[at(kNode, i, j)]; }
  double coupling(int i, int j) const {
    return *coefficient_at(&m_, &l_, kCoupling, wrap(i, l_.period[0]), wrap(j, l_.period[1]));
  }

  template <class Visit>
  void for_each_port(int row, int is_tap, Visit visit) const {
    if ((tile_.features & kPorts) == 0) return;
    const int* range = m_.groups + tile_.groups + (2 * row + is_tap);
    for (int n = range[0]; n < range[1]; ++n) {
      visit(m_.ports[n].key / 4, m_.ports[n].key % 4, Index{m_.ports[n].site} * job_.batch + job_.first_step);
    }
  }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    std::vector<std::array<double, 3>> currents;
    for (int j = 0; j < tile_.own_to[1]; ++j) {
      currents.assign(tile_.own_to[0], {});
      for_each_port(j, 0, [&](int i, int place, Index value) { currents[i][place] = m_.drive[value]; });
      for (int i = 0; i < tile_.own_to[0]; ++i) visit(i, j, currents[i].data());
    }
  }

  double stretched(int axis, int is_edge, int i, int j, double difference) const {
    const int index = axis == 0 ? i : j;
    const int strip = strip_of(&m_, &l_, axis, index);
    if (strip < 0) return difference;
    const Index psi = psi_at(&l_, axis, is_edge, strip, i, j);
    m_.out[psi] = m_.in[psi];
    return stretch(difference, m_.out + psi, *line_at(&m_, &l_, axis, kNodeKeep + 2 * is_edge, index),
                   *line_at(&m_, &l_, axis, kNodeGain + 2 * is_edge, index));
  }

  double advanced(int place, int i, int j, double drive) const {
    const double field = m_.in[field_at(&l_, place, i, j)];
    if ((place != kNode) == (l_.electric_edges != 0)) {
      const int which = place == kEdgeY ? 1 : 0;
      drive = conduct(drive, *coefficient_at(&m_, &l_, kLoss + which, i, j), field);
      const Block* block = block_at(&m_, &l_, i, j);
      for (int term = which; term < block->poles; term += place == kNode ? 1 : 2) {
        const auto state = [&](int s) {
          const Index index = pole_state_at(&l_, block, term, s, within_page(i, j));
          return &(m_.out[index] = m_.in[index]);
        };
        const auto c = [&](int n) { return *pole_coefficient_at(&m_, block, term, n, within_page(i, j)); };
        drive = polarize(drive, field, state(kPoleCurrent), state(kPoleCharge), c(kPoleCarry),
                         c(kPoleDamping), c(kPoleRestoring), c(kPoleStrength));
      }
    }
    return advance(field, *coefficient_at(&m_, &l_, place, i, j), drive);
  }

  const Memory& m_;
  const Job& job_;
  const Layout& l_;
  const Tile& tile_;
};

class ReferenceCompute final : public HostCompute {
 public:
  Traits traits() const override { return {.walker = Walker::reference}; }

  void launch(Kernel kernel, int /*variants*/, const Handles& memory, const Job& job) override {
    Memory m;
    static_assert(sizeof m == sizeof memory);
    std::memcpy(&m, memory.data(), sizeof m);
    if (kernel == kWalk) return Stepper(m, job).step();
    for (Index item = 0; item < job.items; ++item) run_item(kernel, &m, &job, item);
  }
};

class ReferenceDriver final : public Driver {
 public:
  // Its values are twice the size of those that a model's memory is counted in.
  std::vector<DeviceInfo> devices() const override {
    return {{.name = "Plain loop in double precision", .memory_bytes = host_memory_bytes() / 2}};
  }

  std::unique_ptr<Compute> open(std::size_t /*index*/, const Tuning& /*tuning*/) const override {
    return std::make_unique<ReferenceCompute>();
  }
};

}  // namespace

const Driver& reference_driver() {
  static const ReferenceDriver driver;
  return driver;
}

}  // namespace yeewave
