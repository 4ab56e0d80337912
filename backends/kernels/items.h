// The kernels beside the walkers. Each is a set of independent items.

/// The currents into one site at `count` steps.
DEVICE void superpose_steps(int count, const Memory* m, const Job* job, int site, int step) {
  Real sum[kRun];
  for (int k = 0; k < count; ++k) sum[k] = 0;
  for (int n = m->site_summands[site]; n < m->site_summands[site + 1]; ++n) {
    const Summand s = m->summands[n];
    GLOBAL const Real* values = m->table + ((Index)s.column * job->steps + s.shift + step);
    for (int k = 0; k < count; ++k) sum[k] += s.weight * values[k];
  }
  GLOBAL Real* drive = m->drive + ((Index)site * job->batch + step);
  for (int k = 0; k < count; ++k) drive[k] = sum[k];
}

/// A GPU thread takes one site at one step.
DEVICE void superpose(const Memory* m, const Job* job, Index item) {
  const int site = (int)((unsigned)item / (unsigned)job->steps);
  superpose_steps(1, m, job, site, (int)item - site * job->steps);
}

/// A CPU takes one site through all steps.
DEVICE void superpose_run(const Memory* m, const Job* job, Index item) {
  int step = 0;
  for (; step + kRun <= job->steps; step += kRun) superpose_steps(kRun, m, job, (int)item, step);
  superpose_steps(job->steps - step, m, job, (int)item, step);
}

/// The energy and the peak of an equal share of the block rows. A field that is not finite spoils the energy.
DEVICE void reduce_norms(const Memory* m, const Job* job, Index item) {
  const Layout* l = &job->layout;
  const Index count = l->plane / kBlock;
  const Index first = count * item / job->items;
  Real energy[kBlock];
  Real peak[kBlock];
  for (int k = 0; k < kBlock; ++k) energy[k] = peak[k] = 0;
  int row = (int)(first * kBlock / l->extent[0]);
  int column = (int)(first * kBlock % l->extent[0]);
  for (Index n = count * (item + 1) / job->items - first; n > 0; --n) {
    for (int place = kNode; place <= kEdgeY; ++place) {
      GLOBAL const Real* field = m->in + field_at(l, place, column, row);
      GLOBAL const Real* coefficient = coefficient_at(m, l, place, column, row);
      GLOBAL const Real* share_x = line_at(m, l, 0, place == kEdgeX ? kEdgeShare : kNodeShare, column);
      const Real share_y = *line_at(m, l, 1, place == kEdgeY ? kEdgeShare : kNodeShare, row);
      for (int k = 0; k < kBlock; ++k) {
        const Real square = share_x[k] * share_y * field[k] * field[k];
        energy[k] += square / (coefficient[k] + (Real)1e-30F);  // both are zero in `pec`
        const Real size = place == kNode && share_x[k] * share_y > 0 ? field[k] * field[k] : 0;
        peak[k] = size > peak[k] ? size : peak[k];
      }
    }
    column += kBlock;
    if (column == l->extent[0]) {
      column = 0;
      ++row;
    }
  }
  for (int k = 1; k < kBlock; ++k) {
    energy[0] += energy[k];
    peak[0] = peak[k] > peak[0] ? peak[k] : peak[0];
  }
  m->report[2 * item] = energy[0];
  m->report[2 * item + 1] = peak[0];
}

/// An edge's field at a node and at the node's instant. `out` holds the state one step ahead of `in`.
DEVICE Real edge_at_node(const Memory* m, const Layout* l, int place, int column, int row) {
  const int axis = place - kEdgeX;
  const int index = axis == 0 ? column : row;
  const int before = wrap(index - 1, l->period[axis]);
  const Index above = field_at(l, place, column, row);
  const Index below = field_at(l, place, axis == 0 ? before : column, axis == 0 ? row : before);
  return (*line_at(m, l, axis, kFromBelow, index) * (m->in[below] + m->out[below]) +
          *line_at(m, l, axis, kFromAbove, index) * (m->in[above] + m->out[above])) /
         2;
}

/// One pixel of a place's field, or of that times the node's. It is the mean over a square of nodes, so that
/// a wave finer than the pixels fades and does not alias.
DEVICE Real pixel_of(const Memory* m, const Job* job, int place, bool times_node, Index item) {
  const Layout* l = &job->layout;
  const unsigned width = (unsigned)(job->to[0] - job->from[0] + job->stride - 1) / (unsigned)job->stride;
  const int left = job->from[0] + (int)((unsigned)item % width) * job->stride;
  const int bottom = job->from[1] + (int)((unsigned)item / width) * job->stride;
  const int right = smaller(left + job->stride, job->to[0]);
  const int top = smaller(bottom + job->stride, job->to[1]);
  Real sum = 0;
  for (int j = bottom; j < top; ++j) {
    const int row = wrap(j, l->period[1]);
    for (int i = left; i < right; ++i) {
      const int column = wrap(i, l->period[0]);
      const Real node = m->in[field_at(l, kNode, column, row)];
      sum += (place == kNode ? node : edge_at_node(m, l, place, column, row)) * (times_node ? node : 1);
    }
  }
  return sum / (Real)((right - left) * (top - bottom));
}

DEVICE void blend(const Memory* m, const Job* job, Index item) {
  for (int place = kNode; place <= kEdgeY; ++place) {
    GLOBAL Real* mean = m->means + place * job->items + item;
    *mean += job->weight * (pixel_of(m, job, place, true, item) - *mean);
  }
}

/// Sets aside one site's value as sample number `first_step` of the batch.
DEVICE void gather(const Memory* m, const Job* job, Index item) {
  m->gathered[job->first_step * job->items + item] = m->in[m->spectrum_sites[item]];
}

/// Adds the batch's samples of `count` sites to their sums at one frequency. `batch` counts all gathered
/// sites.
DEVICE void transform_sites(int count, const Memory* m, const Job* job, Index frequency, Index site) {
  GLOBAL const Real* phasor = m->phasors + (job->first_frequency + frequency) * job->steps * 2;
  GLOBAL Real* sum = m->sums + job->first_sum + 2 * frequency * job->sites + site;
  Real re[kRun];
  Real im[kRun];
  for (int k = 0; k < count; ++k) re[k] = sum[k], im[k] = sum[job->sites + k];
  for (Index n = 0; n < job->steps; ++n) {
    GLOBAL const Real* values = m->gathered + (n * job->batch + job->first_site + site);
    for (int k = 0; k < count; ++k) {
      re[k] += values[k] * phasor[2 * n];
      im[k] += values[k] * phasor[2 * n + 1];
    }
  }
  for (int k = 0; k < count; ++k) sum[k] = re[k];
  for (int k = 0; k < count; ++k) sum[job->sites + k] = im[k];
}

/// A GPU thread takes one site at one frequency.
DEVICE void transform(const Memory* m, const Job* job, Index item) {
  transform_sites(1, m, job, item / job->sites, item % job->sites);
}

/// A CPU takes a run of sites, whose samples stay in cache, through all frequencies.
DEVICE void transform_run(const Memory* m, const Job* job, Index item) {
  const int site = (int)item * kRun;
  for (int frequency = 0; frequency < job->frequencies; ++frequency) {
    if (site + kRun <= job->sites) {
      transform_sites(kRun, m, job, frequency, site);
    } else {
      transform_sites(job->sites - site, m, job, frequency, site);
    }
  }
}

/// A place that an edit has turned to `pec` no longer changes, so it must lose the field that it held.
DEVICE void clear_metal(const Memory* m, const Job* job, Index item) {
  const Layout* l = &job->layout;
  const int row = (int)(item * kBlock / l->extent[0]);
  const int column = (int)(item * kBlock % l->extent[0]);
  for (int place = kNode; place <= kEdgeY; ++place) {
    GLOBAL const Real* coefficient = coefficient_at(m, l, place, column, row);
    for (int k = 0; k < kBlock; ++k) {
      if (coefficient[k] == 0) m->out[field_at(l, place, column + k, row)] = 0;
    }
  }
}

DEVICE void run_item(int kind, const Memory* m, const Job* job, Index item) {
  if (kind == kSuperpose) superpose(m, job, item);
  if (kind == kSuperposeRun) superpose_run(m, job, item);
  if (kind == kReduceNorms) reduce_norms(m, job, item);
  if (kind == kReducePicture) m->report[item] = pixel_of(m, job, job->place, false, item);
  if (kind == kBlend) blend(m, job, item);
  if (kind == kGather) gather(m, job, item);
  if (kind == kTransform) transform(m, job, item);
  if (kind == kTransformRun) transform_run(m, job, item);
  if (kind == kClearMetal) clear_metal(m, job, item);
}
