// Where the nodes are, and what happens at the ends of their rows and columns.
#pragma once

#include <array>
#include <compare>
#include <vector>

#include "core/model/layout.hpp"
#include "core/scene/scene.hpp"

namespace yeewave {

/// Positions are taken as equal within this part of a cell.
inline constexpr double kSnap = 1e-6;

/// A boundary as the out-of-plane field meets it.
enum class End { absorbing, zero, mirror, periodic };

/// A closed axis has one idle node, the low absorber, the domain's `cells + 1` nodes and the high absorber.
/// A periodic one has the domain's first `cells` nodes.
struct Axis {
  int cells = 0;
  double cell = 0;
  double low = 0;
  std::array<End, 2> ends{};
  int absorber = 0;

  bool operator==(const Axis&) const = default;
  bool periodic() const { return ends[0] == End::periodic; }
  int thickness(int end) const { return ends[end] == End::absorbing ? absorber : 0; }
  /// The domain's first and last node. On a periodic axis the last is the first again.
  int first() const { return periodic() ? 0 : 1 + thickness(0); }
  int last() const { return first() + cells; }
  int nodes() const { return periodic() ? cells : last() + 1 + thickness(1); }
  int extent() const { return (nodes() + kBlock - 1) / kBlock * kBlock; }
  int wrapped(int index) const { return periodic() ? (index % cells + cells) % cells : index; }
  double index_of(double position) const { return first() + (position - low) / cell; }
  double position_of(double index) const { return low + (index - first()) * cell; }
  /// The part of a node's cell, or of the edge after it, that is alive and in the domain.
  double node_share(int index) const;
  double edge_share(int index) const { return index >= first() && index < last() ? 1 : 0; }
};

/// One value of the field.
struct Site {
  int row = 0;
  int column = 0;
  int place = kNode;

  auto operator<=>(const Site&) const = default;
  int line(int axis) const { return axis == 0 ? column : row; }
};

struct Grid {
  std::array<Axis, 2> axes;
  double dt = 0;
  Polarization polarization = Polarization::ez;

  bool operator==(const Grid&) const = default;
  bool electric_edges() const { return polarization == Polarization::hz; }
  Vec2 cell() const { return {axes[0].cell, axes[1].cell}; }
  Vec2 index_of(Vec2 p) const { return {axes[0].index_of(p.x), axes[1].index_of(p.y)}; }
  Vec2 position_of(Vec2 i) const { return {axes[0].position_of(i.x), axes[1].position_of(i.y)}; }
  Vec2 position_of(const Site& site) const;
  Site site(int place, int column, int row) const {
    return {axes[1].wrapped(row), axes[0].wrapped(column), place};
  }
  double share(const Site& site) const;

  /// A place's coefficient in vacuum.
  double vacuum_coefficient(int place) const;
  /// What turns a stored value into the SI value of its component.
  double field_scale(int place) const;
  /// What turns an SI current density, of the kind that drives a place's component, into a term of its drive.
  double current_scale(int place) const;
  /// What turns the sum of field² / coefficient into J/m.
  double energy_scale() const;
};

/// The in-plane x component lies on the y edges, and the other way round.
inline int place_of(Component component) {
  return component == Component::z ? kNode : component == Component::x ? kEdgeY : kEdgeX;
}

/// `slowness` is the least refractive index above all poles, which bounds the time step.
Grid make_grid(const Domain& domain, double cell, double slowness);

/// The values of each column and row, as layout.h lists them.
struct GridLines {
  std::vector<float> values;
  std::vector<int> strips;
};

/// The absorber is tuned to `frequency`, the lowest that matters.
GridLines make_lines(const Grid& grid, double frequency);
Layout make_layout(const Grid& grid, const GridLines& lines, int pole_state_pages);

/// CPML's `keep` and `gain` for a cell centred `depth` cells into an absorber, where light crosses `courant`
/// cells and the lowest frequency turns by `turn` radians in a step.
std::array<double, 2> absorber_profile(double depth, int thickness, double courant, double turn);

}  // namespace yeewave
