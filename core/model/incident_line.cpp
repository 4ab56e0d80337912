#include "core/model/incident_line.hpp"

#include <algorithm>

#include "core/model/parallel.hpp"
#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr int kAbsorber = 48;
/// The fewest nodes, and updates of nodes, that are worth a thread.
constexpr Index kNodesToAThread = 64;
constexpr Index kUpdatesToAThread = 1 << 15;

using Value = double;
inline double fused(double a, double b, double c) { return a * b + c; }
#define DEVICE inline
#include "core/model/update.h"
#undef DEVICE

}  // namespace

IncidentLine::IncidentLine(const Source& source, const Grid& grid, const Medium& medium, double length)
    : waveform_(source.waveform), phase_(radians(source.phase)), dt_(grid.dt) {
  const Vec2 heading = direction(source.angle);
  spacing_ = std::hypot(grid.axes[0].cell * heading.x * heading.x, grid.axes[1].cell * heading.y * heading.y);
  stiffness_ = std::pow(grid.axes[0].cell / spacing_, 2);
  nodes_ = static_cast<int>(length / spacing_) + 2 * kLead + 1;

  // The first node is forced, early and strong enough for the wave to be w(t) at node kLead.
  const double carrier = hertz(waveform_.frequency);
  const Complex across_lead = medium.wavenumber(grid, carrier, heading) * (kLead * spacing_);
  const double lead = across_lead.real() / (kTwoPi * carrier);
  start_ = lead - source.delay;
  gain_ = std::exp(-across_lead.imag());

  drive_.resize(nodes_ + kAbsorber);
  for (Row* row : {&node_row_, &edge_row_}) {
    row->response = medium.places[row == &node_row_ ? kNode : kEdgeX];
    row->field.resize(size());
    row->psi.resize(kAbsorber);
    row->poles.resize(size() * row->response.poles.size());
    for (int n = 0; n < kAbsorber; ++n) {
      row->profile.push_back(absorber_profile(n + (row == &node_row_ ? 0 : 0.5), kAbsorber,
                                              0.3 * kLightSpeed * dt_ / spacing_, 0));
    }
  }
  for (step_ = -static_cast<Index>(lead / dt_) - 1; step_ < 0;) {
    step_edges({0, size()});
    step_nodes({0, size()});
  }
}

bool IncidentLine::equals(const Signals& other) const {
  const auto* line = dynamic_cast<const IncidentLine*>(&other);
  const auto settings = [](const IncidentLine& l) {
    return std::tie(l.waveform_, l.phase_, l.dt_, l.spacing_, l.nodes_, l.start_);
  };
  return line != nullptr && settings(*line) == settings(*this) &&
         node_row_.response.is_like(line->node_row_.response) &&
         edge_row_.response.is_like(line->edge_row_.response);
}

void IncidentLine::Row::step(Range range, std::vector<double>& drive) {
  const Index size = std::ssize(field);
  for (Index k = std::max(range.from, size - kAbsorber); k < range.to; ++k) {
    const Index n = k - (size - kAbsorber);
    drive[k] = stretch(drive[k], &psi[n], profile[n][0], profile[n][1]);
  }
  auto states = poles.begin();
  for (const auto& pole : response.poles) {
    for (Index k = range.from; k < range.to; ++k) {
      drive[k] = polarize(drive[k], field[k], &states[k][kPoleCurrent], &states[k][kPoleCharge],
                          pole[kPoleCarry], pole[kPoleDamping], pole[kPoleRestoring], pole[kPoleStrength]);
    }
    states += size;
  }
  const double coefficient = response.coefficient;
  const double loss = response.loss;
  for (Index k = range.from; k < range.to; ++k) {
    const double value = advance(field[k], coefficient, conduct(drive[k], loss, field[k]));
    field[k] = std::abs(value) < 1e-30 ? 0 : value;  // subnormal numbers are slow
  }
}

void IncidentLine::Row::copy(Range range, const Row& other) {
  const Index size = std::ssize(field);
  std::copy(other.field.begin() + range.from, other.field.begin() + range.to, field.begin() + range.from);
  for (Index n = std::max<Index>(range.from - size + kAbsorber, 0); n < range.to - size + kAbsorber; ++n)
    psi[n] = other.psi[n];
  for (Index first = range.from; first < std::ssize(poles); first += size)
    std::copy_n(other.poles.begin() + first, range.to - range.from, poles.begin() + first);
}

void IncidentLine::step_edges(Range range) {
  const std::vector<double>& nodes = node_row_.field;
  const Index end = std::min(range.to, size() - 1);
  for (Index k = range.from; k < end; ++k) drive_[k] = nodes[k + 1] - nodes[k];
  drive_.back() = 0;
  edge_row_.step(range, drive_);
}

void IncidentLine::step_nodes(Range range) {
  const std::vector<double>& edges = edge_row_.field;
  for (Index k = std::max<Index>(range.from, 1); k < range.to; ++k)
    drive_[k] = stiffness_ * (edges[k] - edges[k - 1]);
  node_row_.step(range, drive_);
  node_row_.field[0] = gain_ * waveform_value(waveform_, phase_, start_ + static_cast<double>(++step_) * dt_);
}

std::vector<double*> IncidentLine::memory() {
  std::vector<double*> all;
  for (Row* row : {&node_row_, &edge_row_}) {
    for (double& value : row->field) all.push_back(&value);
    for (double& value : row->psi) all.push_back(&value);
    for (auto& pole : row->poles) all.insert(all.end(), {&pole[kPoleCurrent], &pole[kPoleCharge]});
  }
  return all;
}

void IncidentLine::fill_range(Range own, int count, float* table) {
  // Several steps are set aside before they are written, since a column's samples lie together.
  constexpr int kRun = 16;
  const Index nodes = std::max<Index>(std::min<Index>(own.to, nodes_) - own.from, 0);
  std::vector<float> run(kRun * 2 * nodes);
  for (int done = 0; done < count; done += kRun) {
    const int steps = std::min(kRun, count - done);
    for (int n = 0; n < steps; ++n) {
      const Index rim = count - done - n;  // news travels a node in each step that is left
      const Range reach{std::max<Index>(own.from - rim, 0), std::min(own.to + rim, size())};
      step_edges(reach);
      float* row = run.data() + 2 * nodes * n;
      for (Index k = 0; k < nodes; ++k) {
        row[2 * k] = static_cast<float>(node_row_.field[own.from + k]);
        row[2 * k + 1] = static_cast<float>(edge_row_.field[own.from + k]);
      }
      step_nodes(reach);
    }
    for (Index column = 0; column < 2 * nodes; ++column) {
      float* samples = table + (2 * own.from + column) * count + done;
      for (int n = 0; n < steps; ++n) samples[n] = run[2 * nodes * n + column];
    }
  }
}

// One thread would keep a GPU waiting, so each takes a range of a copy of the line.
void IncidentLine::fill(Index first, int count, float* table) {
  step_ = first;
  const Index parts = std::clamp<Index>(
      std::min(size() / kNodesToAThread, size() * count / kUpdatesToAThread), 1, parallel_threads());
  const IncidentLine before = *this;
  for_each_in_parallel(parts, true, [&](Index n) {
    const Range own{size() * n / parts, size() * (n + 1) / parts};
    IncidentLine part = before;
    part.fill_range(own, count, table);
    node_row_.copy(own, part.node_row_);
    edge_row_.copy(own, part.edge_row_);
  });
}

}  // namespace yeewave
