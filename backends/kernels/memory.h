// A device's arrays, and where each value of a cell lies in them.

typedef struct {
  GLOBAL const Real* in;
  GLOBAL Real* out;
  GLOBAL const Real* pages;
  GLOBAL const Block* blocks;
  GLOBAL const Real* lines;  // [value][the columns, then the rows]
  GLOBAL const int* strips;  // for each block column, then row: its place in the absorber's memory, or -1
  GLOBAL const Tile* tiles;
  GLOBAL const int* groups;
  GLOBAL const Port* ports;
  GLOBAL const int* site_summands;
  GLOBAL const Summand* summands;
  GLOBAL const Real* table;
  GLOBAL Real* drive;    // [site][step]
  GLOBAL Real* samples;  // [site][step]
  GLOBAL Real* scratch;
  GLOBAL int* counters;  // the CPU workers' tickets, or each GPU tile's clock
  GLOBAL Real* report;
  GLOBAL const Index* spectrum_sites;
  GLOBAL Real* gathered;       // [sample][site]
  GLOBAL const Real* phasors;  // [frequency][sample][re, im]
  GLOBAL Real* sums;           // [frequency][re, im][site] for each spectrum
  GLOBAL Real* means;          // [place][pixel]
} Memory;

DEVICE int wrap(int index, int period) {
  if (index >= 0 && index < period) return index;
  const int rest = index % period;
  return rest < 0 ? rest + period : rest;
}

DEVICE int smaller(int a, int b) { return a < b ? a : b; }
DEVICE int larger(int a, int b) { return a > b ? a : b; }

// Indices are not negative, which the unsigned forms tell the compiler.
DEVICE int block_of(int index) { return (int)((unsigned)index / kBlock); }
DEVICE int within_block(int index) { return (int)((unsigned)index % kBlock); }
DEVICE int within_page(int column, int row) { return within_block(row) * kBlock + within_block(column); }

DEVICE GLOBAL const Block* block_at(const Memory* m, const Layout* l, int column, int row) {
  return m->blocks + ((Index)block_of(row) * block_of(l->extent[0]) + block_of(column));
}

DEVICE GLOBAL const Real* page_at(const Memory* m, int page) { return m->pages + (Index)page * kPage; }

DEVICE GLOBAL const Real* coefficient_at(const Memory* m, const Layout* l, int which, int column, int row) {
  return page_at(m, block_at(m, l, column, row)->page[which]) + within_page(column, row);
}

DEVICE GLOBAL const Real* line_at(const Memory* m, const Layout* l, int axis, int value, int index) {
  return m->lines + (value * (l->extent[0] + l->extent[1]) + axis * l->extent[0] + index);
}

DEVICE int strip_of(const Memory* m, const Layout* l, int axis, int index) {
  return m->strips[block_of(axis * l->extent[0] + index)];
}

DEVICE Index field_at(const Layout* l, int place, int column, int row) {
  return place * l->plane + (Index)row * l->extent[0] + column;
}

/// `strip` is the cell's strip_of() along `axis`, and not negative.
DEVICE Index psi_at(const Layout* l, int axis, int is_edge, int strip, int column, int row) {
  if (axis == 0) {
    return l->psi[0] + ((Index)is_edge * l->extent[1] + row) * l->strip[0] + (strip + within_block(column));
  }
  return l->psi[1] + (Index)(is_edge * l->strip[1] + strip + within_block(row)) * l->extent[0] + column;
}

DEVICE Index pole_state_at(const Layout* l, GLOBAL const Block* block, int term, int which, int cell) {
  return l->poles + (Index)(block->pole_state + term * kPoleStates + which) * kPage + cell;
}

DEVICE GLOBAL const Real* pole_coefficient_at(const Memory* m, GLOBAL const Block* block, int term, int which,
                                              int cell) {
  return page_at(m, block->pole_page + term * kPoleCoefficients + which) + cell;
}

DEVICE bool is_state(int plane) {
  return plane < kCoefficientPlane || (plane >= kPolePlane && plane < kPolePlane + kPoleStates);
}

/// Where a cell has its value of a plane: in the state or in the pages, as is_state() says. -1 if it has
/// none.
DEVICE Index plane_at(const Memory* m, const Layout* l, int plane, int term, int column, int row) {
  if (plane < kPsiPlane) return field_at(l, plane, column, row);
  if (plane < kCoefficientPlane) {
    const int axis = (plane - kPsiPlane) / 2;
    const int strip = strip_of(m, l, axis, axis == 0 ? column : row);
    return strip < 0 ? -1 : psi_at(l, axis, (plane - kPsiPlane) % 2, strip, column, row);
  }
  if (plane < kPolePlane) return coefficient_at(m, l, plane - kCoefficientPlane, column, row) - m->pages;
  GLOBAL const Block* block = block_at(m, l, column, row);
  const int which = plane - kPolePlane;
  if (term >= block->poles) return -1;
  if (which < kPoleStates) return pole_state_at(l, block, term, which, within_page(column, row));
  return pole_coefficient_at(m, block, term, which - kPoleStates, within_page(column, row)) - m->pages;
}

/// From a cell's value of a plane to that of the cell above it, in the same block.
DEVICE int plane_pitch(const Layout* l, int plane) {
  if (plane >= kCoefficientPlane) return kBlock;
  return plane == kPsiPlane || plane == kPsiPlane + 1 ? l->strip[0] : l->extent[0];
}
