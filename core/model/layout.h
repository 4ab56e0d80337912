// How a model lies in memory, in the subset that C++, CUDA and OpenCL C share. It includes nothing, and
// needs only `Index`, a signed 64-bit integer.
//
// Node (i, j) holds the out-of-plane field. The x edge (i + 1/2, j) and the y edge (i, j + 1/2) share its
// index, and hold the in-plane field that differences along x and along y drive.

enum { kBlock = 16, kPage = kBlock * kBlock };

/// The places of a cell.
enum { kNode, kEdgeX, kEdgeY };

/// A cell's coefficients: one for each place, the off-diagonal term, and the loss of each electric place.
enum { kCoupling = 3, kLoss, kCoefficients = kLoss + 2 };

/// A pole's two state values and four coefficients.
enum { kPoleCurrent, kPoleCharge, kPoleStates };
enum { kPoleCarry, kPoleDamping, kPoleRestoring, kPoleStrength, kPoleCoefficients };

/// The values of each grid column and row. Walls are absorber profiles too: a gain of -1 cancels a
/// difference, and +1 doubles it as a mirror would.
enum {
  kNodeKeep,
  kNodeGain,
  kEdgeKeep,
  kEdgeGain,
  kNodeShare,  // the part of the node's cell that lies in the domain
  kEdgeShare,
  kFromBelow,  // the weights that bring two edges to the node between them
  kFromAbove,
  kLineValues
};

/// What a region holds besides a lossless node coefficient.
enum {
  kAbsorbsX = 1,
  kAbsorbsY = 2,
  kLossy = 4,
  kVariedEdges = 8,
  kDispersive = 16,
};

/// kBlock by kBlock cells. Each coefficient is a page of values, and constant pages are shared, so that a
/// coefficient takes memory and bandwidth only where it varies.
typedef struct {
  int page[kCoefficients];
  int features;
  int medium;      // the one that fills it, or -1
  int poles;       // terms: one to a pole, or two (x, y, x, y, ...) where the electric field is in plane
  int pole_page;   // the first of poles * kPoleCoefficients pages
  int pole_state;  // the first of poles * kPoleStates pages, counted from Layout.poles
} Block;

/// A state is one array: three fields, the absorber's memory for x and for y, and the poles' pages.
typedef struct {
  Index plane;  // extent[0] * extent[1]
  Index psi[2];
  Index poles;
  Index size;
  int extent[2];  // whole blocks
  int period[2];  // where an index wraps: the cell count if periodic, else the extent
  int strip[2];   // columns and rows that have absorber memory
  int electric_edges;
  int unused;
} Layout;

/// One summand of an injection: weight * table[column * steps + shift + step], in a batch of `steps`.
typedef struct {
  int column;
  int shift;
  float weight;
} Summand;
