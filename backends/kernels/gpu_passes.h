// One tile's pass, and its place among the others of a launch.
//
// A launch may hold several passes, a work group to each tile of each. A tile then waits only for its
// neighbours' last pass, and not for the whole grid's. Groups start in order, so those that it waits for are
// under way.

typedef struct {
  int tile;  // within the launch
  int pass;
} Turn;

DEVICE void wait_for_neighbours(const Memory* m, const Job* job, const Tile* tile, Turn turn) {
  for (int n = tile->neighbours[0] + thread_index(); turn.pass > 0 && n < tile->neighbours[1];
       n += kThreads) {
    GLOBAL int* clock = m->counters + m->groups[n];
    // The difference is right even when the clock has wrapped.
    while ((int)((unsigned)acquire(clock) - (job->clock + turn.pass)) < 0) {
    }
  }
  synchronize();
}

DEVICE void tell_neighbours(const Memory* m, const Job* job, Turn turn) {
  synchronize();
  if (turn.pass + 1 < job->passes && thread_index() == 0)
    release(m->counters + turn.tile, (int)(job->clock + turn.pass + 1));
}

/// Passes take the two copies of the state in turn.
DEVICE Memory memory_for(const Memory* m, Turn turn) {
  Memory turned = *m;
  turned.in = turn.pass % 2 == 0 ? m->in : m->out;
  turned.out = turn.pass % 2 == 0 ? m->out : (GLOBAL Real*)m->in;
  return turned;
}

DEVICE void move_patch(bool out, int may, Patch* p, const Memory* m, const Layout* l, const Tile* tile,
                       Turn turn) {
  const Memory turned = memory_for(m, turn);
  if ((may & kLarge) == 0) move_small(out, may, p, &turned, l, tile);
  if ((may & kLarge) != 0 && out) store_large(p, &turned, l, tile);
  if ((may & kLarge) != 0 && !out) load_large(may, p, &turned, l, tile);
}

DEVICE void walk_patch(int may, const Memory* m, const Job* job, const Tile* tile, Turn turn,
                       LOCAL Real* shared) {
  const Layout* l = &job->layout;
  Patch p;
  p.has = tile->features;
  p.poles = tile->poles;
  p.port_kinds = p.port_sites = 0;
  UNROLL for (int place = kNode; place <= kEdgeY; ++place) p.coefficient[place][0] = tile->coefficient[place];
  UNROLL for (int n = 0; n < 2; ++n) p.loss[n][0] = tile->coefficient[kLoss + n];
  if ((may & kLarge) == 0) load_small_constants(may, &p, m, l, tile);
  wait_for_neighbours(m, job, tile, turn);
  move_patch(false, may, &p, m, l, tile, turn);
  if ((may & kLarge) != 0 && job->ahead > 0 && turn.tile + job->ahead < job->tiles) {
    const Memory turned = memory_for(m, turn);
    prefetch_large(&turned, l, m->tiles + (job->first_tile + turn.tile + job->ahead));
  }
  const int end = job->first_step + pass_start(job->steps, job->passes, turn.pass + 1);
  for (int step = job->first_step + pass_start(job->steps, job->passes, turn.pass); step < end; ++step)
    step_patch(may, &p, m, job, tile, step, shared);
  move_patch(true, may, &p, m, l, tile, turn);
  tell_neighbours(m, job, turn);
}

/// Walks the tile if it is of this variant, and the kernel, compiled for the set `variants`, has that one.
DEVICE void walk_variant(int variants, int variant, const Memory* m, const Job* job, const Tile* tile,
                         Turn turn, LOCAL Real* shared) {
  if ((variants >> variant & 1) != 0 && tile->variant == variant) {
    walk_patch(variant_features(variant), m, job, tile, turn, shared);
  }
}

/// The calls are written out, since a compiler that kept a loop would lose the variants' constants.
DEVICE void walk_gpu(int variants, const Memory* m, const Job* job, Turn turn, LOCAL Real* shared) {
  const Tile tile = m->tiles[job->first_tile + turn.tile];
  walk_variant(variants, kPlainVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kDielectricVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kNodeLossVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kEdgeLossVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kSideVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kFloorVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kCornerVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kLossyVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kNodeMetalVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kEdgeMetalVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kInterfaceVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kNodePoleVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kEdgePoleVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kNodeVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kEdgeVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kNodeSeamVariant, m, job, &tile, turn, shared);
  walk_variant(variants, kEdgeSeamVariant, m, job, &tile, turn, shared);
}
