#include "core/io/memory_file.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace yeewave {
namespace {

constexpr std::size_t kGrowthBytes = 1 << 20;

/// The memory that HDF5 builds the file in. Owning it saves a copy of what may be gigabytes.
class Image {
 public:
  Image() = default;
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image() { std::free(bytes_); }

  const char* bytes() const { return static_cast<const char*>(bytes_); }

  H5FD_file_image_callbacks_t callbacks() {
    return {.image_realloc = grow,
            .image_free = [](void*, H5FD_file_image_op_t, void*) { return herr_t{0}; },
            .udata_copy = [](void* self) { return self; },
            .udata_free = [](void*) { return herr_t{0}; },
            .udata = this};
  }

 private:
  static void* grow(void* bytes, std::size_t size, H5FD_file_image_op_t /*operation*/, void* self) {
    void* grown = std::realloc(bytes, size);
    if (grown != nullptr) static_cast<Image*>(self)->bytes_ = grown;
    return grown;
  }

  void* bytes_ = nullptr;
};

}  // namespace

void stream_hdf5(std::ostream& stream, const std::function<void(const H5::Group& root)>& fill) {
  H5::Exception::dontPrint();
  Image image;
  try {
    const H5::FileAccPropList access;
    access.setCore(kGrowthBytes, false);
    H5FD_file_image_callbacks_t callbacks = image.callbacks();
    H5Pset_file_image_callbacks(access.getId(), &callbacks);
    // Files that are open together need different names. This one is on no disk, where it would be read.
    H5::H5File file(fmt::format("/dev/null/{}", fmt::ptr(&image)), H5F_ACC_TRUNC,
                    H5::FileCreatPropList::DEFAULT, access);
    fill(file);
    file.flush(H5F_SCOPE_LOCAL);
    const std::streamsize size = H5Fget_file_image(file.getId(), nullptr, 0);
    file.close();
    stream.write(image.bytes(), size);
  } catch (const H5::Exception& error) {
    throw std::runtime_error(fmt::format(
        "cannot build the result file ({}); if memory is short, leave out the fields", error.getDetailMsg()));
  }
}

}  // namespace yeewave
