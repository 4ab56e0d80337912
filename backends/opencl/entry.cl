// The entry point of each OpenCL program. Its buffers are the members of `Memory`.

#ifdef THREAD_ROWS
__attribute__((reqd_work_group_size(kThreads, 1, 1)))
#endif
__kernel void run(GLOBAL const Real* in, GLOBAL Real* out, GLOBAL const Real* restrict pages,
                  GLOBAL const Block* restrict blocks, GLOBAL const Real* restrict lines,
                  GLOBAL const int* restrict strips, GLOBAL const Tile* restrict tiles,
                  GLOBAL const int* restrict groups, GLOBAL const Port* restrict ports,
                  GLOBAL const int* site_summands, GLOBAL const Summand* summands, GLOBAL const Real* table,
                  GLOBAL Real* restrict drive, GLOBAL Real* restrict samples, GLOBAL Real* restrict scratch,
                  GLOBAL int* counters, GLOBAL Real* report, GLOBAL const Index* spectrum_sites,
                  GLOBAL Real* gathered, GLOBAL const Real* phasors, GLOBAL Real* sums, GLOBAL Real* means,
                  const Job job, const int kind) {
  const Memory m = {in,       out,     pages,   blocks,        lines,    strips,
                    tiles,    groups,  ports,   site_summands, summands, table,
                    drive,    samples, scratch, counters,      report,   spectrum_sites,
                    gathered, phasors, sums,    means};
#if defined(THREAD_ROWS)
  LOCAL Real shared[kSharedValues] __attribute__((aligned(16)));
  const Turn turn = {(int)get_group_id(0), (int)get_group_id(1)};
#ifndef ONLY_VARIANT
  walk_gpu(VARIANTS, &m, &job, turn, shared);
#else
  // The compiler is spared the variants that it would only throw away.
  const Tile tile = tiles[job.first_tile + turn.tile];
  walk_patch(variant_features(ONLY_VARIANT), &m, &job, &tile, turn, shared);
#endif
#elif defined(CPU_WALKER)
  walk_cpu(&m, &job, (int)get_global_id(0));
#else
  if ((Index)get_global_id(0) < job.items) run_item(kind, &m, &job, (Index)get_global_id(0));
#endif
}
