#include "core/analysis/crossing.hpp"

namespace yeewave {
namespace {

Complex reaction(const Links& links, const Crossing& a, const Crossing& b) {
  Complex sum = 0;
  for (std::size_t n = 0; n < links.size(); ++n)
    sum += links[n].weight * (a[n].node * b[n].edge - b[n].node * a[n].edge);
  return sum;
}

}  // namespace

Crossing measured(const Grid& grid, const Links& links, const Phasors& phasors) {
  Crossing field;
  for (const Link& link : links) {
    field.push_back(
        {(1 - link.along) * phasors.at(link.node(grid, 0)) + link.along * phasors.at(link.node(grid, 1)),
         phasors.at(link.edge(grid))});
  }
  return field;
}

Crossing known(const Ground& ground, const Links& links, double frequency, const Incident& wave) {
  const Grid& grid = ground.grid;
  Crossing field;
  for (const Link& link : links) {
    const Face face = face_at(grid, link.axis, link.column, link.row, 1);
    const Complex low = wave(face.low);
    const Complex high = wave(face.high);
    field.push_back({low + link.along * (high - low), edge_field(ground, face, high - low, frequency, wave)});
  }
  return field;
}

double power(const Grid& grid, const Links& links, const Crossing& field) {
  double sum = 0;
  for (std::size_t n = 0; n < links.size(); ++n)
    sum -= links[n].weight * (field[n].node * std::conj(field[n].edge)).real();
  return sum * power_scale(grid);
}

Complex amplitude_in(const Links& links, const Crossing& field, const Crossing& wave,
                     const Crossing& reverse) {
  return reaction(links, field, reverse) / reaction(links, wave, reverse);
}

}  // namespace yeewave
