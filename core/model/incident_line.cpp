#include "core/model/incident_line.hpp"

#include "core/model/waveform.hpp"
#include "core/scene/spectral.hpp"

namespace yeewave {
namespace {

constexpr int kAbsorber = 48;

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

  const std::size_t size = nodes_ + kAbsorber;
  drive_.resize(size);
  for (Row* row : {&node_row_, &edge_row_}) {
    row->response = medium.places[row == &node_row_ ? kNode : kEdgeX];
    row->field.resize(size);
    row->psi.resize(kAbsorber);
    row->poles.resize(size * row->response.poles.size());
    for (int n = 0; n < kAbsorber; ++n) {
      row->profile.push_back(absorber_profile(n + (row == &node_row_ ? 0 : 0.5), kAbsorber,
                                              0.3 * kLightSpeed * dt_ / spacing_, 0));
    }
  }
  for (step_ = -static_cast<Index>(lead / dt_) - 1; step_ < 0;) {
    step_edges();
    step_nodes();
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

void IncidentLine::Row::step(std::vector<double>& drive) {
  const std::size_t size = field.size();
  for (std::size_t n = 0; n < psi.size(); ++n) {
    double& d = drive[size - psi.size() + n];
    d = stretch(d, &psi[n], profile[n][0], profile[n][1]);
  }
  auto state = poles.begin();
  for (const auto& pole : response.poles) {
    for (std::size_t k = 0; k < size; ++k, ++state) {
      drive[k] = polarize(drive[k], field[k], &(*state)[kPoleCurrent], &(*state)[kPoleCharge],
                          pole[kPoleCarry], pole[kPoleDamping], pole[kPoleRestoring], pole[kPoleStrength]);
    }
  }
  const double coefficient = response.coefficient;
  const double loss = response.loss;
  for (std::size_t k = 0; k < size; ++k) {
    const double value = advance(field[k], coefficient, conduct(drive[k], loss, field[k]));
    field[k] = std::abs(value) < 1e-30 ? 0 : value;  // subnormal numbers are slow
  }
}

void IncidentLine::step_edges() {
  const std::vector<double>& nodes = node_row_.field;
  for (std::size_t k = 0; k + 1 < nodes.size(); ++k) drive_[k] = nodes[k + 1] - nodes[k];
  drive_.back() = 0;
  edge_row_.step(drive_);
}

void IncidentLine::step_nodes() {
  const std::vector<double>& edges = edge_row_.field;
  for (std::size_t k = 1; k < edges.size(); ++k) drive_[k] = stiffness_ * (edges[k] - edges[k - 1]);
  node_row_.step(drive_);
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

void IncidentLine::fill(Index first, int count, float* table) {
  step_ = first;
  // Several steps are set aside before they are written, since a column's samples lie together.
  constexpr int kRun = 16;
  std::vector<float> run(Index{kRun} * columns());
  for (int done = 0; done < count; done += kRun) {
    const int steps = std::min(kRun, count - done);
    for (int n = 0; n < steps; ++n) {
      step_edges();
      float* row = run.data() + Index{n} * columns();
      for (Index k = 0; k < nodes_; ++k) {
        row[2 * k] = static_cast<float>(node_row_.field[k]);
        row[2 * k + 1] = static_cast<float>(edge_row_.field[k]);
      }
      step_nodes();
    }
    for (Index column = 0; column < columns(); ++column) {
      for (int n = 0; n < steps; ++n) table[column * count + done + n] = run[Index{n} * columns() + column];
    }
  }
}

}  // namespace yeewave
