// A chart of many curves as a picture: a column for each, coloured by its values.
#pragma once

#include "core/view/chart.hpp"

namespace yeewave {

struct ChartMap {
  /// The chart's own, or the number of the case where the places are not evenly spaced.
  ChartAxis across;
  /// The middles of the first and the last column and row.
  Box centres;
  int columns = 0;
  int rows = 0;
  /// Row by row, rising; NaN where a curve has none.
  std::vector<float> values;
  /// The values at the ends of the colour map: about zero, or from it if all have one sign.
  Vec2 scale;

  /// Out to the edges of the cells.
  Box extent() const;
  /// The values of the cell at a place; empty outside, and where there is none.
  std::string readout(const Chart& chart, Vec2 place) const;
};

ChartMap map_of(const Chart& chart);

/// Whether every curve is a single point at the same x, as at one frequency, so that bars show it better.
bool suits_bars(const Chart& chart);

/// The same chart as lines: no more of its curves than can be told apart, evenly spread.
Chart some_curves(Chart chart);

}  // namespace yeewave
