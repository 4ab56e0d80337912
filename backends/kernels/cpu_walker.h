// The CPU walker: a tall tile streams through a ring of rows that stays in cache, each row one step behind
// the next. A row is swept once a step, edges and nodes together, with each stretch's own code.

/// The vector to the left of those that are still to be swept.
typedef struct {
  Value nodes;  // as they were before the step
  Value edges;  // its new x edges
} Left;

/// One row on its way through one step.
typedef struct {
  GLOBAL Real* here;
  GLOBAL const Real* above;  // its nodes have not taken this step
  GLOBAL const Real* below;  // it has
  Index stride;              // between planes
  int column;                // of the tile's first cell
  int row;
  Left* left;  // in memory: vectors that live across a call would be spilled in every loop
} Sweep;

DEVICE GLOBAL Real* value_at(const Sweep* w, int plane, int x) { return w->here + (plane * w->stride + x); }

DEVICE Value stretch_lanes(int has, int axis, int is_edge, const Sweep* w, const Memory* m, const Layout* l,
                           int x, Value difference) {
  if ((has & (axis == 0 ? kAbsorbsX : kAbsorbsY)) == 0) return difference;
  const int index = axis == 0 ? w->column + x : w->row;
  GLOBAL const Real* keep = line_at(m, l, axis, kNodeKeep + 2 * is_edge, index);
  GLOBAL const Real* gain = line_at(m, l, axis, kNodeGain + 2 * is_edge, index);
  GLOBAL Real* memory = value_at(w, kPsiPlane + 2 * axis + is_edge, x);
  Value psi = load(memory);
  const Value result =
      stretch(difference, &psi, axis == 0 ? load(keep) : splat(*keep), axis == 0 ? load(gain) : splat(*gain));
  store(memory, psi);
  return result;
}

/// Takes one place from its stretched difference to its new value.
DEVICE Value advance_lanes(int has, int place, const Sweep* w, int poles, int x, const Real* currents,
                           Value coefficient, Value field, Value drive) {
  if ((has & kPorts) != 0) drive += load_private(currents + place * kLanes);
  if ((place != kNode) == ((has & kElectricEdges) != 0)) {
    const int which = place == kEdgeY ? 1 : 0;
    if ((has & kLossy) != 0)
      drive = conduct(drive, load(value_at(w, kCoefficientPlane + kLoss + which, x)), field);
    for (int term = which; (has & kDispersive) != 0 && term < poles; term += place == kNode ? 1 : 2) {
      GLOBAL Real* state = value_at(w, kPolePlane + term * kPolePlanes, x);
      GLOBAL const Real* c = state + kPoleStates * w->stride;
      Value current = load(state + kPoleCurrent * w->stride);
      Value charge = load(state + kPoleCharge * w->stride);
      drive = polarize(drive, field, &current, &charge, load(c + kPoleCarry * w->stride),
                       load(c + kPoleDamping * w->stride), load(c + kPoleRestoring * w->stride),
                       load(c + kPoleStrength * w->stride));
      store(state + kPoleCurrent * w->stride, current);
      store(state + kPoleCharge * w->stride, charge);
    }
  }
  const bool varies = place == kNode || (has & kVariedEdges) != 0;
  return advance(field, varies ? load(value_at(w, kCoefficientPlane + place, x)) : coefficient, drive);
}

/// Steps the cells in [from, to). Where `has` is a constant, the code for other features falls away.
DEVICE void sweep_cells(int has, const Sweep* sweep, const Memory* m, const Layout* l, const Stretch* s,
                        int from, int to, const Real* currents) {
  const Sweep w = *sweep;
  Left left = *w.left;
  const int poles = s->poles;
  const Value along_x = splat(*page_at(m, s->edge_page[0]));
  const Value along_y = splat(*page_at(m, s->edge_page[1]));
  Value nodes = load(value_at(&w, kNode, from));
  for (int x = from; x < to; x += kLanes) {
    const Value nodes_after = load(value_at(&w, kNode, x + kLanes));
    // An unaligned load is cheaper than a shuffle, unless every one straddles two cache lines.
    const Value right = kLanes < kBlock ? load(value_at(&w, kNode, x + 1)) : next_lanes(nodes, nodes_after);
    const Value up = load(w.above + x);
    Value edge_x = advance_lanes(has, kEdgeX, &w, poles, x, currents, along_x, load(value_at(&w, kEdgeX, x)),
                                 stretch_lanes(has, 0, 1, &w, m, l, x, right - nodes));
    Value edge_y = advance_lanes(has, kEdgeY, &w, poles, x, currents, along_y, load(value_at(&w, kEdgeY, x)),
                                 stretch_lanes(has, 1, 1, &w, m, l, x, up - nodes));
    if ((has & kVariedEdges) != 0 && (has & kElectricEdges) != 0) {
      const Index coupling = (kCoefficientPlane + kCoupling) * w.stride + x;
      GLOBAL const Real* down = w.below + (kBeforePlane * w.stride + x);
      const Value weight = load(w.here + coupling);
      const Value up_right = load(w.above + x + 1);
      edge_x =
          couple(edge_x, weight, up - load(down), load(w.here + coupling + 1), up_right - load(down + 1));
      edge_y = couple(edge_y, weight, right - previous_lanes(left.nodes, nodes), load(w.above + coupling),
                      up_right - load(w.above + x - 1));
      store(value_at(&w, kBeforePlane, x), nodes);
    }
    const Value curl =
        stretch_lanes(has, 0, 0, &w, m, l, x, edge_x - previous_lanes(left.edges, edge_x)) +
        stretch_lanes(has, 1, 0, &w, m, l, x, edge_y - load(w.below + (kEdgeY * w.stride + x)));
    store(value_at(&w, kNode, x), advance_lanes(has, kNode, &w, poles, x, currents, along_x, nodes, curl));
    store(value_at(&w, kEdgeX, x), edge_x);
    store(value_at(&w, kEdgeY, x), edge_y);
    left.nodes = nodes;
    left.edges = edge_x;
    nodes = nodes_after;
  }
  *w.left = left;
}

DEVICE int features_of(const Layout* l, const Stretch* s) {
  const bool in_plane = l->electric_edges != 0 && (s->features & (kLossy | kVariedEdges | kDispersive)) != 0;
  return (s->features & ~kWrapped) | (in_plane ? kElectricEdges : 0);
}

/// Corners, and media that may fill much of a scene, have code of their own here too.
OUTLINED void sweep_any(int has, const Sweep* w, const Memory* m, const Layout* l, const Stretch* s, int from,
                        int to, const Real* currents) {
  if (has == (kAbsorbsX | kAbsorbsY)) {
    sweep_cells(kAbsorbsX | kAbsorbsY, w, m, l, s, from, to, currents);
  } else if (has == (kLossy | kElectricEdges)) {
    sweep_cells(kLossy | kElectricEdges, w, m, l, s, from, to, currents);
  } else if (has == (kDispersive)) {
    sweep_cells(kDispersive, w, m, l, s, from, to, currents);
  } else if (has == (kDispersive | kElectricEdges)) {
    sweep_cells(kDispersive | kElectricEdges, w, m, l, s, from, to, currents);
  } else {
    sweep_cells(has, w, m, l, s, from, to, currents);
  }
}

/// The common sets of features have code of their own.
DEVICE void sweep_stretch(const Sweep* w, const Memory* m, const Layout* l, const Stretch* s, int from,
                          int to, const Real* currents) {
  const int has = features_of(l, s);
  if (has == 0) {
    sweep_cells(0, w, m, l, s, from, to, currents);
  } else if (has == kAbsorbsX) {
    sweep_cells(kAbsorbsX, w, m, l, s, from, to, currents);
  } else if (has == kAbsorbsY) {
    sweep_cells(kAbsorbsY, w, m, l, s, from, to, currents);
  } else if (has == kLossy) {
    sweep_cells(kLossy, w, m, l, s, from, to, currents);
  } else if (has == (kVariedEdges | kElectricEdges)) {
    sweep_cells(kVariedEdges | kElectricEdges, w, m, l, s, from, to, currents);
  } else {
    const Sweep copy = *w;  // so that the sweep itself can stay in registers
    sweep_any(has, &copy, m, l, s, from, to, currents);
  }
}

/// A row with injections or taps. `ranges` is its group in Memory.groups.
OUTLINED void sweep_ported_row(Sweep w, const Memory* m, const Job* job, GLOBAL const Stretch* next,
                               int width, GLOBAL const int* ranges, int step) {
  Real currents[3 * kLanes];
  int port = ranges[0];
  for (int x = 0; x < width;) {
    const Stretch s = *next;
    const int injected = port < ranges[1] ? m->ports[port].key / 4 / kLanes * kLanes : width;
    if (x < injected) {
      const int to = smaller(s.to, injected);
      sweep_stretch(&w, m, &job->layout, &s, x, to, currents);
      x = to;
    } else {
      for (int n = 0; n < 3 * kLanes; ++n) currents[n] = 0;
      for (; port < ranges[1] && m->ports[port].key / 4 < x + kLanes; ++port) {
        const Port p = m->ports[port];
        currents[p.key % 4 * kLanes + p.key / 4 - x] = m->drive[(Index)p.site * job->batch + step];
      }
      sweep_any(features_of(&job->layout, &s) | kPorts, &w, m, &job->layout, &s, x, x + kLanes, currents);
      x += kLanes;
    }
    if (x == s.to) ++next;
  }
  for (port = ranges[1]; port < ranges[2]; ++port) {
    const Port p = m->ports[port];
    m->samples[(Index)p.site * job->batch + step] = *value_at(&w, p.key % 4, p.key / 4);
  }
}

DEVICE int slot_before(const Job* job, int slot) { return slot == 0 ? job->ring_rows - 1 : slot - 1; }
DEVICE int slot_after(const Job* job, int slot) { return slot + 1 == job->ring_rows ? 0 : slot + 1; }

DEVICE void sweep_row(const Memory* m, const Job* job, const Tile* tile, const Ring* ring, int slot, int y,
                      int step) {
  Left left = {splat(0), splat(0)};
  const Sweep w = {ring_plane(ring, job, slot, 0),
                   ring_plane(ring, job, slot_after(job, slot), 0),
                   ring_plane(ring, job, slot_before(job, slot), 0),
                   job->ring_width,
                   tile->origin[0],
                   wrap(y, job->layout.period[1]),
                   &left};
  GLOBAL const Stretch* next = ring_stretches(ring, job, slot);
  if ((tile->features & kPorts) != 0) {
    GLOBAL const int* ranges = m->groups + (tile->groups + 2 * (y - tile->origin[1]));
    if (ranges[0] != ranges[2]) {
      sweep_ported_row(w, m, job, next, ring->width, ranges, job->first_step + step);
      return;
    }
  }
  for (int x = 0; x < ring->width; ++next) {
    const Stretch s = *next;
    sweep_stretch(&w, m, &job->layout, &s, x, s.to, 0);
    x = s.to;
  }
}

DEVICE void load_row(const Memory* m, const Job* job, const Tile* tile, const Ring* ring, int slot, int y,
                     bool is_first) {
  const int row = wrap(y, job->layout.period[1]);
  GLOBAL Stretch* stretches = ring_stretches(ring, job, slot);
  if (is_first || within_block(row) == 0) {
    survey_row(m, &job->layout, tile, ring->width, row, stretches);
  } else {
    GLOBAL const Stretch* same = ring_stretches(ring, job, slot_before(job, slot));
    for (int n = 0; n == 0 || same[n - 1].to < ring->width; ++n) stretches[n] = same[n];
  }
  move_row(false, m, job, tile, ring, slot, row);
}

/// Calls a share of a row's fields into the cache, so that memory is busy during the sweeps and not between
/// them.
DEVICE void prefetch_row(GLOBAL const Real* state, const Job* job, const Tile* tile, int y, int step) {
  const int share = ((tile->own_to[0] - tile->own_from[0]) / (kBlock * job->steps) + 1) * kBlock;
  const int from = tile->own_from[0] + step * share;
  GLOBAL const Real* row = state + field_at(&job->layout, kNode, 0, y);
  for (int x = from; x < smaller(from + share, tile->own_to[0]); x += kBlock) {
    UNROLL for (int place = kNode; place <= kEdgeY; ++place)
        call_into_cache(row + place * job->layout.plane + x);
  }
}

/// Rows enter in bands. Each step sweeps a band one row lower than the last, so all but one of its rows are
/// still in the first-level cache. `tile->end` bounds what may be read: a closed side needs no halo.
DEVICE void walk_rows(const Memory* m, const Job* job, const Tile* tile, const Ring* ring) {
  const int steps = job->steps;
  const int band = job->ring_rows - steps - 1;
  const int first = larger(tile->origin[1], tile->own_from[1] - steps);
  const int end = smaller(tile->end[1], tile->own_to[1] + steps);
  for (int from = first; from < tile->own_to[1] + steps; from += band) {
    const int to = smaller(from + band, tile->own_to[1] + steps);
    int lowest = (from - first) % job->ring_rows;  // the band's first slot
    for (int y = from, slot = lowest; y < smaller(to, end); ++y, slot = slot_after(job, slot))
      load_row(m, job, tile, ring, slot, y, y == first);
    for (int step = 0; step < steps; ++step) {
      lowest = slot_before(job, lowest);
      // A step is needed only as far from the tile's own rows as there are steps left.
      const int needed = larger(first, tile->own_from[1] - (steps - step));
      const int top = smaller(to - 1 - step, end);
      for (int y = from - 1 - step, slot = lowest; y < top; ++y, slot = slot_after(job, slot)) {
        const int entering = y + 1 + step + band;
        const int leaving = y + 1 + step - steps;
        if (entering < smaller(end, job->layout.period[1]))
          prefetch_row(m->in, job, tile, larger(entering, 0), step);
        if (leaving >= tile->own_from[1]) prefetch_row(m->out, job, tile, leaving, step);
        if (y >= needed) sweep_row(m, job, tile, ring, slot, y, step);
      }
    }
    for (int y = from - steps, slot = lowest; y < to - steps; ++y, slot = slot_after(job, slot)) {
      if (y >= tile->own_from[1]) move_row(true, m, job, tile, ring, slot, y);
    }
  }
}

/// One worker's share of a pass: it takes tiles until none is left.
DEVICE void walk_cpu(const Memory* m, const Job* job, int worker) {
  GLOBAL Real* scratch = m->scratch + worker * job->worker_scratch;
  Ring ring = {scratch,
               (GLOBAL Stretch*)(scratch + (Index)job->ring_rows * job->ring_planes * job->ring_width), 0};
  for (;;) {
    const int n = take_ticket(m->counters);
    if (n >= job->tiles) {
      // The last worker to leave finds the highest ticket, and readies the counter for the next pass.
      if (n == job->tiles + job->items - 1) *m->counters = 0;
      return;
    }
    const Tile tile = m->tiles[n];
    ring.width = tile.end[0] - tile.origin[0];
    walk_rows(m, job, &tile, &ring);
  }
}
