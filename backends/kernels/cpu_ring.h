// The rows that a CPU worker keeps in cache, and their way from and to memory. A `Value` is kLanes cells.

typedef struct {
  GLOBAL Real* values;        // [row][plane][column]
  GLOBAL Stretch* stretches;  // [row][stretch], each row ending with one that reaches `width`
  int width;                  // of what the tile reads, in cells
} Ring;

/// A ring row's plane. Each has a spare block before and after it, for the neighbours of its ends.
DEVICE GLOBAL Real* ring_plane(const Ring* ring, const Job* job, int slot, int plane) {
  return ring->values + ((Index)(slot * job->ring_planes + plane) * job->ring_width + kBlock);
}

DEVICE GLOBAL Stretch* ring_stretches(const Ring* ring, const Job* job, int slot) {
  return ring->stretches + (Index)slot * stretches_in_row(job->ring_width);
}

/// What the vector at `x` needs. Past a periodic side its cells may come from several blocks.
DEVICE Stretch survey(const Memory* m, const Layout* l, const Tile* tile, int x, int row) {
  const int first = tile->origin[0] + x;
  const bool wrapped = first < 0 || first + kLanes > l->period[0];
  GLOBAL const Block* block = block_at(m, l, wrap(first, l->period[0]), row);
  Stretch s = {x, x + kLanes, block->features, block->poles, {block->page[kEdgeX], block->page[kEdgeY]}};
  for (int lane = 0; wrapped && lane < kLanes; ++lane) {
    block = block_at(m, l, wrap(first + lane, l->period[0]), row);
    s.features |= block->features | kWrapped;
    s.poles = larger(s.poles, block->poles);
    if (block->page[kEdgeX] != s.edge_page[0] || block->page[kEdgeY] != s.edge_page[1])
      s.features |= kVariedEdges;
  }
  if ((s.features & kVariedEdges) != 0) s.edge_page[0] = s.edge_page[1] = 0;
  return s;
}

DEVICE void survey_row(const Memory* m, const Layout* l, const Tile* tile, int width, int row,
                       GLOBAL Stretch* s) {
  *s = survey(m, l, tile, 0, row);
  for (int x = kLanes; x < width; x += kLanes) {
    const Stretch next = survey(m, l, tile, x, row);
    if (next.features == s->features && next.poles == s->poles && next.edge_page[0] == s->edge_page[0] &&
        next.edge_page[1] == s->edge_page[1]) {
      s->to = next.to;
    } else {
      *++s = next;
    }
  }
}

/// Copies a stretch of one plane into the ring or, if it is state, the part that the tile owns out of it.
DEVICE void move_plane(bool out, const Memory* m, const Job* job, const Tile* tile, const Stretch* s,
                       int plane, int term, int row, GLOBAL Real* ring_row) {
  if (out && !is_state(plane)) return;
  const Layout* l = &job->layout;
  GLOBAL Real* values = ring_row + ((Index)(plane + term * kPolePlanes) * job->ring_width - tile->origin[0]);
  GLOBAL const Real* source = is_state(plane) ? m->in : m->pages;
  const int from = out ? larger(tile->origin[0] + s->from, tile->own_from[0]) : tile->origin[0] + s->from;
  const int to = out ? smaller(tile->origin[0] + s->to, tile->own_to[0]) : tile->origin[0] + s->to;
  if ((s->features & kWrapped) != 0) {
    for (int x = from; x < to; ++x) {
      const Index at = plane_at(m, l, plane, term, wrap(x, l->period[0]), row);
      if (!out) values[x] = at < 0 ? 0 : source[at];
      if (out && at >= 0) m->out[at] = values[x];
    }
  } else if (out) {
    for (int x = from; x < to; x += kLanes)
      store(m->out + plane_at(m, l, plane, term, x, row), load(values + x));
  } else {
    for (int x = from; x < to; x += kLanes)
      store(values + x, load(source + plane_at(m, l, plane, term, x, row)));
  }
}

/// Moves the planes that a stretch's features add to the fields and the node coefficient.
OUTLINED void move_features(bool out, const Memory* m, const Job* job, const Tile* tile, const Stretch* s,
                            int row, GLOBAL Real* ring_row) {
  unsigned planes = 0;
  if ((s->features & kAbsorbsX) != 0) planes |= 3U << kPsiPlane;
  if ((s->features & kAbsorbsY) != 0) planes |= 3U << (kPsiPlane + 2);
  if ((s->features & kVariedEdges) != 0) planes |= 3U << (kCoefficientPlane + kEdgeX);
  if ((s->features & kLossy) != 0)
    planes |= (job->layout.electric_edges != 0 ? 3U : 1U) << (kCoefficientPlane + kLoss);
  // A varied stretch reads the coupling of its neighbours, whatever their own features.
  if ((tile->features & kVariedEdges) != 0) planes |= 1U << (kCoefficientPlane + kCoupling);
  UNROLL for (int plane = kPsiPlane; plane < kBeforePlane; ++plane) {
    if ((planes >> plane & 1) != 0) move_plane(out, m, job, tile, s, plane, 0, row, ring_row);
  }
  for (int term = 0; term < s->poles; ++term) {
    UNROLL for (int n = 0; n < kPolePlanes; ++n)
        move_plane(out, m, job, tile, s, kPolePlane + n, term, row, ring_row);
  }
}

DEVICE void move_row(bool out, const Memory* m, const Job* job, const Tile* tile, const Ring* ring, int slot,
                     int row) {
  GLOBAL Real* ring_row = ring_plane(ring, job, slot, 0);
  GLOBAL const Stretch* next = ring_stretches(ring, job, slot);
  for (int x = 0; x < ring->width; ++next) {
    const Stretch s = *next;
    UNROLL for (int place = kNode; place <= kEdgeY; ++place) {
      move_plane(out, m, job, tile, &s, kFieldPlane + place, 0, row, ring_row);
    }
    move_plane(out, m, job, tile, &s, kCoefficientPlane + kNode, 0, row, ring_row);
    if ((s.features | (tile->features & kVariedEdges)) != 0)
      move_features(out, m, job, tile, &s, row, ring_row);
    x = s.to;
  }
}
