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
  /// Indices [from, to) along the line.
  struct Range {
    Index from = 0;
    Index to = 0;
  };

  /// The nodes, or the edges.
  struct Row {
    Response response;
    std::vector<double> field;
    std::vector<double> psi;
    std::vector<std::array<double, 2>> profile;
    std::vector<std::array<double, kPoleStates>> poles;

    /// Steps a range by `drive`, which it uses up.
    void step(Range range, std::vector<double>& drive);
    void copy(Range range, const Row& other);
  };

  Index size() const { return std::ssize(drive_); }
  void step_edges(Range range);
  void step_nodes(Range range);
  /// As fill(), for one range. The rest of the line is spoilt.
  void fill_range(Range own, int count, float* table);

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
