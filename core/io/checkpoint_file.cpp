// It is not HDF5, whose library may crash on a damaged file, and which would need a second copy in memory.
#include "core/io/checkpoint_file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <bit>
#include <fstream>
#include <span>
#include <sstream>

#include "core/io/replace_file.hpp"
#include "core/scene/errors.hpp"

namespace yeewave {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kTitle = "yeewave checkpoint ";
constexpr std::string_view kFormat = "1\n";
/// By the index of an array's alternative.
constexpr std::array<std::string_view, 3> kTypes{"u1", "f4", "f8"};

class Checksum {
 public:
  void add(std::string_view bytes) {
    if (!bytes.empty()) sum_ = crc32_z(sum_, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  }
  std::string last_line() const { return fmt::format("end {:08x}\n", sum_); }

 private:
  uLong sum_ = 0;
};

template <class Array>
std::string_view bytes_of(const Array& values) {
  return {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()};
}

class Reader {
 public:
  explicit Reader(const std::filesystem::path& path) {
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (!error) stream_.open(path, std::ios::binary);
    if (!stream_.is_open()) {
      throw InputError(fmt::format("it cannot be read ({}); check the path",
                                   error ? error.message() : std::generic_category().message(errno)));
    }
  }

  Arrays arrays() {
    const std::string title = line();
    if (!title.starts_with(kTitle))
      throw InputError("it is not a checkpoint; name a file that --checkpoint wrote");
    if (title.substr(kTitle.size()) != kFormat)
      throw InputError("it is damaged, or of a later format; use the yeewave that wrote it");
    Arrays all;
    while (read_array(all)) continue;
    if (stream_.peek() != std::ifstream::traits_type::eof()) refuse_damage();
    return all;
  }

 private:
  [[noreturn]] static void refuse_damage() {
    throw InputError("it is damaged or cut short; use another copy, or run from the start");
  }

  std::string line() {
    std::string text;
    for (char c = 0; c != '\n' && text.size() < 100 && stream_.get(c);) text += c;
    checksum_.add(text);
    return text;
  }

  /// False at the end.
  bool read_array(Arrays& all) {
    const std::string end = checksum_.last_line();
    const std::string header = line();
    if (header == end) return false;
    std::string name;
    std::string type;
    std::uintmax_t count = 0;
    if (!(std::istringstream(header) >> name >> type >> count)) refuse_damage();
    if (type == kTypes[0]) {
      all[name] = values<std::string>(count);
    } else if (type == kTypes[1]) {
      all[name] = values<std::vector<float>>(count);
    } else {
      all[name] = values<std::vector<double>>(count);
    }
    return true;
  }

  template <class Array>
  Array values(std::uintmax_t count) {
    if (count > size_ / sizeof(typename Array::value_type)) refuse_damage();
    Array array(count, 0);
    if (!stream_.read(reinterpret_cast<char*>(array.data()), std::ssize(bytes_of(array)))) refuse_damage();
    checksum_.add(bytes_of(array));
    return array;
  }

  std::ifstream stream_;
  std::uintmax_t size_ = 0;
  Checksum checksum_;
};

}  // namespace

void write_arrays(const std::filesystem::path& path, const Arrays& arrays) {
  write_stream(path, [&](std::ostream& stream) {
    Checksum checksum;
    const auto write = [&](std::string_view bytes) {
      checksum.add(bytes);
      stream << bytes;
    };
    write(fmt::format("{}{}", kTitle, kFormat));
    for (const auto& entry : arrays) {
      const auto write_array = [&](const auto& values) {
        write(fmt::format("{} {} {}\n", entry.first, kTypes.at(entry.second.index()), values.size()));
        write(bytes_of(values));
      };
      std::visit(write_array, entry.second);
    }
    stream << checksum.last_line();
  });
}

Arrays read_arrays(const std::filesystem::path& path) { return Reader(path).arrays(); }

}  // namespace yeewave
