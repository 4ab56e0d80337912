#pragma once

#include "core/model/one_way.hpp"

namespace yeewave {

/// A plane wave, stepped on a one-dimensional grid whose spacing gives it the dispersion that the main grid
/// has in its direction. Node k lies `(k - kLead) * spacing()` past the point where the wave is w(t). Column
/// 2 k is its field and column 2 k + 1 that of the edge after it.
class IncidentLine final : public Signals {
 public:
  static constexpr int kLead = 5;

  IncidentLine(const Source& source, const Grid& grid, const Medium& medium, double length);

  double spacing() const { return spacing_; }
  std::unique_ptr<Signals> clone() const override { return std::make_unique<IncidentLine>(*this); }
  bool equals(const Signals& other) const override;
  int columns() const override { return 2 * nodes_; }
  bool has_memory() const override { return true; }
  std::vector<double*> memory() override;
  void fill(Index first, int count, float* table) override;

 private:
  /// The nodes, or the edges.
  struct Row {
    Response response;
    std::vector<double> field;
    std::vector<double> psi;
    std::vector<std::array<double, 2>> profile;
    std::vector<std::array<double, kPoleStates>> poles;

    /// Steps the row by `drive`, which it uses up.
    void step(std::vector<double>& drive);
  };

  void step_edges();
  void step_nodes();

  Waveform waveform_;
  double phase_;
  double dt_;
  double spacing_;
  double stiffness_;
  int nodes_;
  double start_ = 0;
  double gain_ = 1;
  Index step_ = 0;
  Row node_row_;
  Row edge_row_;
  std::vector<double> drive_;
};

}  // namespace yeewave
