// What the host hands to a kernel, beside the model's layout.

/// Features of a tile beyond those of its blocks. kWrapped: a periodic side cuts through its vectors or
/// patches. kMixed: no one medium fills it.
enum { kPorts = 32, kWrapped = 64, kLarge = 128, kMixed = 256 };

/// A rectangle that one worker takes through a pass. It is read with a halo, and only `own` is written.
typedef struct {
  Index scratch;  // of the GPU walker's poles
  int origin[2];  // [origin, end) matters to the result; before wrapping
  int end[2];
  int own_from[2];
  int own_to[2];
  int features;
  int variant;
  int poles;
  int groups;         // where its port ranges start in Memory.groups
  int neighbours[2];  // the range of Memory.groups that lists the tiles within its halo, itself among them
  int pole_page;      // this and the coefficients hold where they do not vary
  float coefficient[kCoefficients];
} Tile;

/// An injection or a tap in a row of the CPU walker's tile. Row r has its injections in
/// ports[groups[2 r], groups[2 r + 1]) and its taps from there on, both by rising key.
///
/// For the GPU walker's thread t, groups[2 t] has a bit for each kind of port in its patch (the place, plus
/// kTap for a tap), and groups[2 t + 1] is where in `groups` its sites are, as [kind][cell], -1 for none.
enum { kTap = 3, kPortKinds = 6 };
typedef struct {
  int key;  // 4 * column + place
  int site;
} Port;

/// The sites or steps that a CPU takes together, in vectors. It divides the usual batches.
enum { kRun = 48 };

enum Kernel {
  kWalk,
  kSuperpose,
  kReduceNorms,
  kReducePicture,
  kGather,
  kTransform,
  kClearMetal,
  kBlend,
  kTransformRun,
  kSuperposeRun,
  kKernels
};

typedef struct {
  Layout layout;
  Index items;
  Index worker_scratch;
  int steps;       // of this launch; for kSuperpose and kTransform, the values to a site
  int first_step;  // of this launch, within the batch
  int passes;      // that share those steps
  unsigned clock;  // counts the passes of earlier launches that had several
  int batch;       // the steps to a site in `drive` and `samples`
  int first_tile;
  int tiles;
  int ahead;  // a GPU tile prefetches the one that is so many further on
  int ring_rows;
  int ring_planes;
  int ring_width;
  int place;  // a picture is of this place in [from, to), in squares of `stride` nodes
  int from[2];
  int to[2];
  int stride;
  float weight;    // of the present, in a running mean
  int first_site;  // a transform takes `sites` gathered sites to frequencies from `first_frequency` on
  int sites;
  int first_frequency;
  int frequencies;
  Index first_sum;
} Job;

/// The GPU walker's classes. Each is compiled for the features that it may meet, and a tile takes the first
/// that serves.
enum {
  kPlainVariant,
  kDielectricVariant,
  kNodeLossVariant,
  kEdgeLossVariant,
  kSideVariant,
  kFloorVariant,
  kCornerVariant,
  kLossyVariant,
  kNodeMetalVariant,
  kEdgeMetalVariant,
  kInterfaceVariant,
  kNodePoleVariant,
  kEdgePoleVariant,
  kNodeVariant,
  kEdgeVariant,
  kNodeSeamVariant,
  kEdgeSeamVariant,
  kVariants,
  kCommonVariants = (1 << kNodeMetalVariant) - 1,
  kSeamlessVariants = (1 << kNodeSeamVariant) - 1,
  kAllVariants = (1 << kVariants) - 1
};

/// The set that is compiled for a launch of these variants. There are few, and the smaller spill less.
DEVICE int compiled_variants(int variants) {
  if ((variants & ~kCommonVariants) == 0) return kCommonVariants;
  return (variants & ~kSeamlessVariants) == 0 ? kSeamlessVariants : kAllVariants;
}

/// In a variant's features: loss and poles act on the edges, not the node.
enum { kElectricEdges = 512 };

DEVICE int variant_features(int variant) {
  const int small = kPorts | kMixed;
  const int all = small | kAbsorbsX | kAbsorbsY | kLossy | kVariedEdges | kDispersive;
  switch (variant) {
    case kPlainVariant: return kLarge;
    case kDielectricVariant: return kLarge | kMixed;
    case kNodeLossVariant: return kLarge | kLossy;
    case kEdgeLossVariant: return kLarge | kLossy | kElectricEdges;
    case kSideVariant: return small | kAbsorbsX;
    case kFloorVariant: return small | kAbsorbsY;
    case kCornerVariant: return small | kAbsorbsX | kAbsorbsY;
    case kLossyVariant: return small | kLossy;
    case kNodeMetalVariant: return kPorts | kLossy | kDispersive;
    case kEdgeMetalVariant: return kPorts | kLossy | kDispersive | kElectricEdges;
    case kInterfaceVariant: return small | kVariedEdges | kElectricEdges;
    case kNodePoleVariant: return small | kLossy | kDispersive;
    case kEdgePoleVariant: return small | kLossy | kDispersive | kVariedEdges | kElectricEdges;
    case kNodeVariant: return all;
    case kEdgeVariant: return all | kElectricEdges;
    case kNodeSeamVariant: return all | kWrapped;
    default: return all | kWrapped | kElectricEdges;
  }
}

/// A GPU thread holds a patch of cells, and kThreadColumns threads span a tile.
enum {
  kThreadColumns = 32,
  kMostThreadRows = 16,
  kLargeWidth = 4,
  kLargeHeight = 6,
  kSmallWidth = 2,
  kSmallHeight = 4
};

DEVICE int patch_span(int features, int axis) {
  if ((features & kLarge) != 0) return axis == 0 ? kLargeWidth : kLargeHeight;
  return axis == 0 ? kSmallWidth : kSmallHeight;
}

/// The first of `steps` that a pass takes. Passes are of equal length: a short one would cost almost as much
/// as a full one.
DEVICE int pass_start(int steps, int passes, int pass) {
  return (int)((unsigned)(steps * pass) / (unsigned)passes);
}

/// Everything that a cell can hold, numbered as the planes of the CPU walker's ring.
enum {
  kFieldPlane = 0,
  kPsiPlane = 3,  // + 2 * axis + (1 for the edge)
  kCoefficientPlane = 7,
  kBeforePlane = kCoefficientPlane + kCoefficients,
  kPolePlane,
  kPolePlanes = kPoleStates + kPoleCoefficients
};

/// Neighbouring vectors of a CPU row that need the same code.
typedef struct {
  int from;
  int to;
  int features;
  int poles;
  int edge_page[2];
} Stretch;

/// The narrowest vector that a CPU walker uses; it bounds the stretches in a row.
enum { kFewestLanes = 4 };

DEVICE int stretches_in_row(int ring_width) { return ring_width / kFewestLanes; }
