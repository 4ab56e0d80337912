#pragma once

#include <H5Cpp.h>

#include <functional>
#include <ostream>

namespace yeewave {

/// Lets `fill` build an HDF5 file in memory, and sends its bytes to a stream. HDF5 1.10 cannot close a file
/// after a write to disk has failed, and later crashes on it, so it is never given a disk.
void stream_hdf5(std::ostream& stream, const std::function<void(const H5::Group& root)>& fill);

}  // namespace yeewave
