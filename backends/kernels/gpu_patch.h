// The cells that one GPU thread keeps in registers, and their way from and to memory.
//
// `may`, the features that a variant is compiled for, is a constant wherever these functions are inlined.
// So every loop unrolls, and what a variant does not use takes no register.

enum {
  kThreads = kThreadColumns * kThreadRows,
  kLargeCells = kLargeWidth * kLargeHeight,
  kSmallCells = kSmallWidth * kSmallHeight,
  kMostHeldTerms = 4
};

typedef struct {
  Real field[3][kLargeCells];
  Real coefficient[3][kLargeCells];  // of a coefficient that does not vary, only the first is used
  Real loss[2][kSmallCells];
  Real pole_state[kMostHeldTerms][kPoleStates][kSmallCells];
  Real pole[kMostHeldTerms][kPoleCoefficients][kSmallCells];
  Real coupling[kSmallHeight + 1][kSmallWidth + 1];
  Real psi[2][2][kSmallCells];       // [axis][is edge]
  Real profile[2][4][kSmallHeight];  // [axis][line value]
  int has;
  int column;  // of its first cell, wrapped
  int row;
  int poles;
  int port_kinds;
  int port_sites;
} Patch;

DEVICE bool uses(int may, const Patch* p, int feature) {
  return (may & feature) != 0 && (p->has & feature) != 0;
}
DEVICE int patch_cells(int may) { return patch_span(may, 0) * patch_span(may, 1); }
DEVICE int absorbs(int axis) { return axis == 0 ? kAbsorbsX : kAbsorbsY; }
DEVICE int electric_places(int may) { return (may & kElectricEdges) != 0 ? 2 : 1; }

/// Which of a patch's values of a coefficient cell `k` takes. `feature` is what makes that one vary.
DEVICE int own_or_first(int may, int feature, int k) { return (may & feature) != 0 ? k : 0; }

/// The pole terms for which there are registers. The state of the others waits in scratch memory.
DEVICE int held_terms(int may) {
  if ((may & kDispersive) == 0 || (may & kVariedEdges) != 0) return 0;
  return (may & kMixed) != 0 ? 1 : kMostHeldTerms;
}

/// Cell `k` of a patch, counted along one axis.
DEVICE int along(int may, int axis, int k) {
  return axis == 0 ? k % patch_span(may, 0) : k / patch_span(may, 0);
}

/// The grid line of the patch's line `n`, before wrapping.
DEVICE int line_of(int may, const Tile* tile, int axis, int n) {
  const int thread = axis == 0 ? thread_index() % kThreadColumns : thread_index() / kThreadColumns;
  return tile->origin[axis] + thread * patch_span(may, axis) + n;
}

DEVICE bool owns(const Tile* tile, int axis, int line) {
  return line >= tile->own_from[axis] && line < tile->own_to[axis];
}

/// The planner keeps large tiles inside the grid and aligned, so they move 16 bytes at a time.
DEVICE void load_large(int may, Patch* p, const Memory* m, const Layout* l, const Tile* tile) {
  const int column = line_of(kLarge, tile, 0, 0);
  UNROLL for (int j = 0; j < kLargeHeight; ++j) {
    const int row = line_of(kLarge, tile, 1, j);
    UNROLL for (int place = kNode; place <= kEdgeY; ++place) {
      load_four(p->field[place] + j * kLargeWidth, m->in + field_at(l, place, column, row));
    }
  }
  if ((may & kMixed) == 0) return;
  UNROLL for (int j = 0; j < kLargeHeight; ++j) {
    const int row = line_of(kLarge, tile, 1, j);
    load_four(p->coefficient[kNode] + j * kLargeWidth, coefficient_at(m, l, kNode, column, row));
  }
}

/// A tile fills its multiprocessor, which would stand idle while the next one's cells came from memory. So
/// they are called into the cache while this one takes its steps.
DEVICE void prefetch_large(const Memory* m, const Layout* l, GLOBAL const Tile* next) {
  const int column = next->origin[0] + thread_index() % kThreadColumns * kLargeWidth;
  const int row = next->origin[1] + thread_index() / kThreadColumns * kLargeHeight;
  if ((next->features & kLarge) == 0) return;
  UNROLL for (int j = 0; j < kLargeHeight; ++j) {
    UNROLL for (int place = kNode; place <= kEdgeY; ++place)
        call_into_cache(m->in + field_at(l, place, column, row + j));
  }
}

DEVICE void store_large(const Patch* p, const Memory* m, const Layout* l, const Tile* tile) {
  const int column = line_of(kLarge, tile, 0, 0);
  UNROLL for (int j = 0; j < kLargeHeight; ++j) {
    const int row = line_of(kLarge, tile, 1, j);
    if (!owns(tile, 0, column) || !owns(tile, 1, row)) continue;
    UNROLL for (int place = kNode; place <= kEdgeY; ++place) {
      store_four(m->out + field_at(l, place, column, row), p->field[place] + j * kLargeWidth);
    }
  }
}

/// The wrapped line `n` of a small patch. Unless the tile is kWrapped, a patch lies within one block.
DEVICE int patch_line(const Patch* p, const Layout* l, int axis, int n) {
  int line = axis == 0 ? p->column : p->row;
  UNROLL for (int step = 0; step < n; ++step) line = line + 1 == l->period[axis] ? 0 : line + 1;
  return line;
}

DEVICE void load_plane(int may, const Patch* p, const Memory* m, const Layout* l, int plane, int term,
                       Real* values) {
  GLOBAL const Real* source = is_state(plane) ? m->in : m->pages;
  if ((may & kWrapped) != 0) {
    UNROLL for (int k = 0; k < kSmallCells; ++k) {
      const Index at = plane_at(m, l, plane, term, patch_line(p, l, 0, along(0, 0, k)),
                                patch_line(p, l, 1, along(0, 1, k)));
      values[k] = at < 0 ? 0 : source[at];
    }
    return;
  }
  const Index at = plane_at(m, l, plane, term, p->column, p->row);
  const bool may_lack = plane >= kPsiPlane && (plane < kCoefficientPlane || plane >= kPolePlane);
  UNROLL for (int k = 0; k < kSmallCells; ++k) values[k] = 0;
  if (may_lack && at < 0) return;
  UNROLL for (int j = 0; j < kSmallHeight; ++j) {
    load_pair(values + j * kSmallWidth, source + at + j * plane_pitch(l, plane));
  }
}

/// A tile owns whole patches, except that a periodic side may cut the last.
DEVICE void store_plane(int may, const Patch* p, const Memory* m, const Layout* l, int plane, int term,
                        const Real* values) {
  if ((may & kWrapped) != 0) {
    UNROLL for (int k = 0; k < kSmallCells; ++k) {
      const int column = p->column + along(0, 0, k);
      const int row = p->row + along(0, 1, k);
      const Index at =
          column < l->period[0] && row < l->period[1] ? plane_at(m, l, plane, term, column, row) : -1;
      if (at >= 0) m->out[at] = values[k];
    }
    return;
  }
  const Index at = plane_at(m, l, plane, term, p->column, p->row);
  if (plane >= kPsiPlane && at < 0) return;
  UNROLL for (int j = 0; j < kSmallHeight; ++j) {
    store_pair(m->out + at + j * plane_pitch(l, plane), values + j * kSmallWidth);
  }
}

DEVICE void load_pole(int may, const Patch* p, const Memory* m, const Layout* l, const Tile* tile, int term,
                      Real (*pole)[kSmallCells]) {
  UNROLL for (int n = 0; n < kPoleCoefficients; ++n) {
    if ((may & kMixed) != 0) load_plane(may, p, m, l, kPolePlane + kPoleStates + n, term, pole[n]);
    if ((may & kMixed) == 0) pole[n][0] = *page_at(m, tile->pole_page + term * kPoleCoefficients + n);
  }
}

/// To or from scratch memory, where four values lie together.
DEVICE void move_pole_state(bool out, const Memory* m, const Tile* tile, int term, int which, Real* values) {
  UNROLL for (int k = 0; k < kSmallCells; k += 4) {
    GLOBAL Real* at = m->scratch + tile->scratch +
                      (((term * kPoleStates + which) * kSmallCells + k) * kThreads + 4 * thread_index());
    if (out) store_four(at, values + k);
    if (!out) load_four(values + k, at);
  }
}

DEVICE void load_absorber(int axis, Patch* p, const Memory* m, const Layout* l) {
  const int first = axis == 0 ? p->column : p->row;
  UNROLL for (int value = kNodeKeep; value <= kEdgeGain; ++value) {
    UNROLL for (int n = 0; n < patch_span(0, axis); n += 2)
        load_pair(p->profile[axis][value] + n, line_at(m, l, axis, value, first + n));
  }
  // An absorbing axis is not periodic, so along it every patch lies within one block.
  if (strip_of(m, l, axis, first) < 0) p->has &= ~absorbs(axis);
}

DEVICE void load_coupling(Patch* p, const Memory* m, const Layout* l) {
  UNROLL for (int j = 0; j <= kSmallHeight; ++j) {
    UNROLL for (int i = 0; i <= kSmallWidth; ++i) {
      p->coupling[j][i] = *coefficient_at(m, l, kCoupling, patch_line(p, l, 0, i), patch_line(p, l, 1, j));
    }
  }
}

/// All that no pass changes.
DEVICE void load_small_constants(int may, Patch* p, const Memory* m, const Layout* l, const Tile* tile) {
  p->column = wrap(line_of(may, tile, 0, 0), l->period[0]);
  p->row = wrap(line_of(may, tile, 1, 0), l->period[1]);
  if (uses(may, p, kPorts)) {
    p->port_kinds = m->groups[tile->groups + 2 * thread_index()];
    p->port_sites = m->groups[tile->groups + 2 * thread_index() + 1];
  }
  UNROLL for (int axis = 0; axis < 2; ++axis) {
    if (uses(may, p, absorbs(axis))) load_absorber(axis, p, m, l);
  }
  if ((may & kMixed) != 0) {
    UNROLL for (int place = kNode; place <= ((may & kVariedEdges) != 0 ? kEdgeY : kNode); ++place) {
      load_plane(may, p, m, l, kCoefficientPlane + place, 0, p->coefficient[place]);
    }
    UNROLL for (int n = 0; n < electric_places(may); ++n) {
      if (uses(may, p, kLossy)) load_plane(may, p, m, l, kCoefficientPlane + kLoss + n, 0, p->loss[n]);
    }
    if ((may & (kDispersive | kWrapped)) == kDispersive)
      p->poles = smaller(p->poles, block_at(m, l, p->column, p->row)->poles);
  }
  if ((may & kElectricEdges) != 0 && uses(may, p, kVariedEdges)) load_coupling(p, m, l);
  UNROLL for (int term = 0; term < held_terms(may); ++term) {
    if (term < p->poles) load_pole(may, p, m, l, tile, term, p->pole[term]);
  }
}

DEVICE void move_plane(bool out, int may, const Patch* p, const Memory* m, const Layout* l, int plane,
                       int term, Real* values) {
  if (out) store_plane(may, p, m, l, plane, term, values);
  if (!out) load_plane(may, p, m, l, plane, term, values);
}

/// Loads a small patch's state, or stores it if the tile owns it.
DEVICE void move_small(bool out, int may, Patch* p, const Memory* m, const Layout* l, const Tile* tile) {
  if (out && (!owns(tile, 0, line_of(may, tile, 0, 0)) || !owns(tile, 1, line_of(may, tile, 1, 0)))) return;
  UNROLL for (int place = kNode; place <= kEdgeY; ++place)
      move_plane(out, may, p, m, l, kFieldPlane + place, 0, p->field[place]);
  UNROLL for (int n = 0; n < 4; ++n) {
    if (uses(may, p, absorbs(n / 2))) move_plane(out, may, p, m, l, kPsiPlane + n, 0, p->psi[n / 2][n % 2]);
  }
  UNROLL for (int term = 0; term < held_terms(may); ++term) {
    UNROLL for (int which = 0; which < kPoleStates; ++which) {
      if (term < p->poles)
        move_plane(out, may, p, m, l, kPolePlane + which, term, p->pole_state[term][which]);
    }
  }
  for (int term = held_terms(may); (may & kDispersive) != 0 && term < p->poles; ++term) {
    UNROLL for (int which = 0; which < kPoleStates; ++which) {
      Real state[kSmallCells];
      if (out) move_pole_state(false, m, tile, term, which, state);
      move_plane(out, may, p, m, l, kPolePlane + which, term, state);
      if (!out) move_pole_state(true, m, tile, term, which, state);
    }
  }
}
