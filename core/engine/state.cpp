#include "core/engine/state.hpp"

#include <random>

namespace yeewave {

bool states_agree(const Model& from, const Model& to) {
  const bool has_no_poles = from.cells->pole_state_pages == 0 && to.cells->pole_state_pages == 0;
  return from.unit == to.unit && (has_no_poles || from.cells == to.cells);
}

std::vector<float> carried_over(std::vector<float> values, const Model& from, const Model& to) {
  const std::vector<float> old(values.begin() + from.layout.poles, values.end());
  values.resize(from.layout.poles);
  values.resize(to.layout.size);
  for (std::size_t n = 0; n < to.cells->blocks.size(); ++n) {
    const Block& was = from.cells->blocks[n];
    const Block& is = to.cells->blocks[n];
    for (int term = 0; term < std::min(was.poles, is.poles); ++term) {
      for (int cell = 0; cell < kPage; ++cell) {
        bool same = true;
        for (int c = term * kPoleCoefficients; c < (term + 1) * kPoleCoefficients; ++c) {
          same =
              same && from.cells->value(was.pole_page + c, cell) == to.cells->value(is.pole_page + c, cell);
        }
        for (int s = term * kPoleStates; same && s < (term + 1) * kPoleStates; ++s) {
          values[to.layout.poles + Index{is.pole_state + s} * kPage + cell] =
              old[Index{was.pole_state + s} * kPage + cell];
        }
      }
    }
  }
  const auto rescale = static_cast<float>(from.unit / to.unit);
  for (float& value : values) value *= rescale;
  return values;
}

std::vector<float> noise_for(const Model& model) {
  std::minstd_rand random(1);
  std::uniform_real_distribution<float> noise(-1, 1);
  std::vector<float> pool(1 << 16);
  for (float& value : pool) value = noise(random);
  std::vector<float> values(model.layout.size);
  const auto& [x, y] = model.grid.axes;
  for (int row = y.first(); row < y.last(); ++row) {
    const std::size_t start = random();
    for (int column = x.first(); column < x.last(); ++column) {
      const bool on_wall =
          (row == y.first() && y.ends[0] == End::zero) || (column == x.first() && x.ends[0] == End::zero);
      if (on_wall || model.cells->coefficient(kNode, column, row) == 0) continue;
      values[Index{row} * model.layout.extent[0] + column] = pool[(start + column) % pool.size()];
    }
  }
  return values;
}

Vec2 worst_position(const std::vector<float>& values, const Model& model) {
  const int width = model.layout.extent[0];
  const auto position = [&](Index n) {
    return model.grid.position_of(Site{static_cast<int>(n / width), static_cast<int>(n % width)});
  };
  // What is not finite spreads evenly from where it began.
  Vec2 sum;
  double count = 0;
  Index largest = 0;
  for (Index n = 0; n < model.layout.plane; ++n) {
    if (std::abs(values[n]) > std::abs(values[largest])) largest = n;
    if (std::isfinite(values[n])) continue;
    sum = sum + position(n);
    ++count;
  }
  return count > 0 ? 1 / count * sum : position(largest);
}

}  // namespace yeewave
