// The GPU walker: a tile stays in registers for a whole pass, and only the patches' borders go through shared
// memory. Threads on the tile's rim read other threads' values as their neighbours; what that spoils spreads
// one cell a step, and never leaves the halo.

enum { kBorder = kLargeWidth + kLargeHeight, kSharedValues = 2 * kBorder * kThreads };

/// The thread that is `right` and `up` threads away.
DEVICE int neighbour(int right, int up) {
  return (int)((unsigned)(thread_index() + right + up * kThreadColumns + kThreads) % kThreads);
}

/// The cell on line `n` of the patch's first or last line across `axis`.
DEVICE int border_cell(int may, int axis, bool last, int n) {
  const int line = last ? patch_span(may, axis) - 1 : 0;
  return axis == 0 ? n * patch_span(may, 0) + line : line * patch_span(may, 0) + n;
}

// A border's values lie in pairs, so that a thread moves two at once.
DEVICE void publish(int may, int axis, bool last, const Real* values, LOCAL Real* shared) {
  LOCAL Real* slots = shared + axis * patch_span(may, 1) * kThreads + 2 * thread_index();
  UNROLL for (int n = 0; n < patch_span(may, 1 - axis); n += 2) {
    store_shared(slots + n * kThreads, values[border_cell(may, axis, last, n)],
                 values[border_cell(may, axis, last, n + 1)]);
  }
}

/// Differences along `axis`: forward from the next patch's first line, or backward from the last's last.
DEVICE void differences(int may, int axis, bool backward, const Real* values, LOCAL const Real* shared,
                        Real* result) {
  const int way = backward ? -1 : 1;
  const int from = neighbour(axis == 0 ? way : 0, axis == 1 ? way : 0);
  LOCAL const Real* slots = shared + axis * patch_span(may, 1) * kThreads + 2 * from;
  Real beyond[kLargeHeight];
  UNROLL for (int n = 0; n < patch_span(may, 1 - axis); n += 2) load_shared(beyond + n, slots + n * kThreads);
  const int stride = axis == 0 ? 1 : patch_span(may, 0);
  UNROLL for (int k = 0; k < patch_cells(may); ++k) {
    const bool on_border = along(may, axis, k) == (backward ? 0 : patch_span(may, axis) - 1);
    const Real other = on_border ? beyond[along(may, 1 - axis, k)] : values[k + way * stride];
    result[k] = backward ? values[k] - other : other - values[k];
  }
}

DEVICE void stretch_patch(int may, int axis, int is_edge, Patch* p, Real* drive) {
  if (!uses(may, p, absorbs(axis))) return;
  UNROLL for (int k = 0; k < kSmallCells; ++k) {
    const int n = along(may, axis, k);
    drive[k] = stretch(drive[k], &p->psi[axis][is_edge][k], p->profile[axis][kNodeKeep + 2 * is_edge][n],
                       p->profile[axis][kNodeGain + 2 * is_edge][n]);
  }
}

/// Adds a place's injections to its drive, or records its taps. The sites are read afresh at each step, since
/// few threads have any, and registers are scarce.
DEVICE void serve_ports(int may, int kind, const Patch* p, const Memory* m, const Job* job, int step,
                        Real* values) {
  if ((may & kPorts) == 0 || (p->port_kinds >> kind & 1) == 0) return;
  // The loads of each stage are independent, so that they are all in flight at once.
  GLOBAL const int* listed = m->groups + p->port_sites + kind * kSmallCells;
  int offsets[kSmallCells];
  UNROLL for (int k = 0; k < kSmallCells; ++k) offsets[k] = listed[k] * job->batch;
  if (kind < kTap) {
    GLOBAL const Real* drive = m->drive + step;
    Real currents[kSmallCells];
    UNROLL for (int k = 0; k < kSmallCells; ++k) currents[k] = drive[larger(offsets[k], 0)];
    UNROLL for (int k = 0; k < kSmallCells; ++k) values[k] += offsets[k] < 0 ? 0 : currents[k];
  } else {
    GLOBAL Real* samples = m->samples + step;
    UNROLL for (int k = 0; k < kSmallCells; ++k) {
      if (offsets[k] >= 0) samples[offsets[k]] = values[k];
    }
  }
}

DEVICE void polarize_term(int may, const Real* field, Real (*state)[kSmallCells], Real (*c)[kSmallCells],
                          Real* drive) {
  UNROLL for (int k = 0; k < kSmallCells; ++k) {
    const int n = own_or_first(may, kMixed, k);
    drive[k] = polarize(drive[k], field[k], &state[kPoleCurrent][k], &state[kPoleCharge][k], c[kPoleCarry][n],
                        c[kPoleDamping][n], c[kPoleRestoring][n], c[kPoleStrength][n]);
  }
}

DEVICE void polarize_patch(int may, int place, Patch* p, const Memory* m, const Layout* l, const Tile* tile,
                           Real* drive) {
  const int first = place == kEdgeY ? 1 : 0;
  UNROLL for (int term = first; term < held_terms(may); term += electric_places(may)) {
    if (term < p->poles) polarize_term(may, p->field[place], p->pole_state[term], p->pole[term], drive);
  }
  for (int term = first + held_terms(may); term < p->poles; term += electric_places(may)) {
    Real state[kPoleStates][kSmallCells];
    Real pole[kPoleCoefficients][kSmallCells];
    UNROLL for (int n = 0; n < kPoleStates; ++n) move_pole_state(false, m, tile, term, n, state[n]);
    load_pole(may, p, m, l, tile, term, pole);
    polarize_term(may, p->field[place], state, pole, drive);
    UNROLL for (int n = 0; n < kPoleStates; ++n) move_pole_state(true, m, tile, term, n, state[n]);
  }
}

/// Takes one place of every cell from its stretched difference to its new value.
DEVICE void advance_patch(int may, int place, Patch* p, const Memory* m, const Job* job, const Tile* tile,
                          int step, Real* drive) {
  serve_ports(may, place, p, m, job, step, drive);
  if ((place != kNode) == ((may & kElectricEdges) != 0)) {
    if (uses(may, p, kLossy)) {
      UNROLL for (int k = 0; k < patch_cells(may); ++k) {
        const Real loss = p->loss[place == kEdgeY ? 1 : 0][own_or_first(may, kMixed, k)];
        drive[k] = conduct(drive[k], loss, p->field[place][k]);
      }
    }
    if (uses(may, p, kDispersive)) polarize_patch(may, place, p, m, &job->layout, tile, drive);
  }
  UNROLL for (int k = 0; k < patch_cells(may); ++k) {
    const Real coefficient =
        p->coefficient[place][own_or_first(may, place == kNode ? kMixed : kVariedEdges, k)];
    p->field[place][k] = advance(p->field[place][k], coefficient, drive[k]);
  }
}

/// The node at (i, j) from the patch's corner, which may be one beyond the patch on any side.
DEVICE Real node_near(const Patch* p, LOCAL const Real* nodes, int i, int j) {
  const int right = i < 0 ? -1 : i / kSmallWidth;
  const int up = j < 0 ? -1 : j / kSmallHeight;
  const int k = (j - up * kSmallHeight) * kSmallWidth + i - right * kSmallWidth;
  return right == 0 && up == 0 ? p->field[kNode][k] : nodes[k * kThreads + neighbour(right, up)];
}

DEVICE void couple_patch(Patch* p, LOCAL const Real* nodes) {
  UNROLL for (int k = 0; k < kSmallCells; ++k) {
    const int i = along(0, 0, k);
    const int j = along(0, 1, k);
    p->field[kEdgeX][k] = couple(
        p->field[kEdgeX][k], p->coupling[j][i], node_near(p, nodes, i, j + 1) - node_near(p, nodes, i, j - 1),
        p->coupling[j][i + 1], node_near(p, nodes, i + 1, j + 1) - node_near(p, nodes, i + 1, j - 1));
    p->field[kEdgeY][k] = couple(
        p->field[kEdgeY][k], p->coupling[j][i], node_near(p, nodes, i + 1, j) - node_near(p, nodes, i - 1, j),
        p->coupling[j + 1][i], node_near(p, nodes, i + 1, j + 1) - node_near(p, nodes, i - 1, j + 1));
  }
}

DEVICE void step_patch(int may, Patch* p, const Memory* m, const Job* job, const Tile* tile, int step,
                       LOCAL Real* shared) {
  const int border = (patch_span(may, 0) + patch_span(may, 1)) * kThreads;
  LOCAL Real* edges = shared + border;
  LOCAL Real* nodes = shared + 2 * border;  // whole small patches, which fit beside their borders
  const bool coupled = (may & kElectricEdges) != 0 && uses(may, p, kVariedEdges);
  Real drive[2][kLargeCells];

  UNROLL for (int axis = 0; axis < 2; ++axis) publish(may, axis, false, p->field[kNode], shared);
  if (coupled) {
    UNROLL for (int k = 0; k < kSmallCells; ++k) nodes[k * kThreads + thread_index()] = p->field[kNode][k];
  }
  synchronize();
  UNROLL for (int axis = 0; axis < 2; ++axis) {
    differences(may, axis, false, p->field[kNode], shared, drive[axis]);
    stretch_patch(may, axis, 1, p, drive[axis]);
    advance_patch(may, kEdgeX + axis, p, m, job, tile, step, drive[axis]);
  }
  if (coupled) couple_patch(p, nodes);

  UNROLL for (int axis = 0; axis < 2; ++axis) publish(may, axis, true, p->field[kEdgeX + axis], edges);
  synchronize();
  UNROLL for (int axis = 0; axis < 2; ++axis) {
    differences(may, axis, true, p->field[kEdgeX + axis], edges, drive[axis]);
    stretch_patch(may, axis, 0, p, drive[axis]);
  }
  UNROLL for (int k = 0; k < patch_cells(may); ++k) drive[0][k] += drive[1][k];
  advance_patch(may, kNode, p, m, job, tile, step, drive[0]);

  UNROLL for (int place = kNode; place <= kEdgeY; ++place)
      serve_ports(may, kTap + place, p, m, job, step, p->field[place]);
}
