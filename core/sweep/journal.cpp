#include "core/sweep/journal.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "core/sweep/fingerprint.hpp"

namespace yeewave {
namespace {

namespace fs = std::filesystem;

/// Before each case's bytes.
struct Header {
  std::uint64_t size = 0;
  std::uint64_t hash = 0;
};

std::uint64_t hash_of(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

/// Nothing can lie beside a pipe or a device.
fs::path home_of(const fs::path& output) {
  return fs::is_other(output) ? fs::temp_directory_path() / output.filename() : output;
}

}  // namespace

Journal::Journal(const fs::path& output, const SweepPlan& sweep)
    : path_(home_of(output).replace_extension(fingerprint(sweep) + ".journal")), cases_(sweep.size()) {}

std::vector<fs::path> Journal::others() const {
  std::vector<fs::path> found;
  std::error_code unreadable;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(path_).parent_path(), unreadable)) {
    const fs::path name = entry.path().filename();
    if (name.extension() == path_.extension() && name.stem().stem() == path_.stem().stem() &&
        name != path_.filename())
      found.push_back(path_.parent_path() / name);
  }
  return found;
}

std::vector<CaseResult> Journal::recover() const {
  std::vector<CaseResult> cases(cases_);
  for (std::size_t n = 0; n < cases.size(); ++n) cases[n].index = n;
  if (!fs::exists(path_)) return cases;
  const std::uintmax_t size = fs::file_size(path_);
  std::uintmax_t sound = 0;
  std::ifstream stream(path_, std::ios::binary);
  if (!stream)
    throw std::runtime_error(
        fmt::format("cannot read {}; change its permissions, or delete it", path_.string()));
  for (Header header;
       stream.read(reinterpret_cast<char*>(&header), sizeof header) && header.size <= size - sound;) {
    std::string bytes(header.size, '\0');
    if (!stream.read(bytes.data(), std::ssize(bytes)) || hash_of(bytes) != header.hash) break;
    CaseResult result = case_from_bytes(bytes);
    cases.at(result.index) = std::move(result);
    sound += sizeof header + header.size;
  }
  if (sound < size) fs::resize_file(path_, sound);
  return cases;
}

void Journal::add(const CaseResult& result) {
  if (!stream_.is_open()) stream_.open(path_, std::ios::binary | std::ios::app);
  const std::string bytes = to_bytes(result);
  const Header header{bytes.size(), hash_of(bytes)};
  stream_.write(reinterpret_cast<const char*>(&header), sizeof header) << bytes << std::flush;
  if (!stream_) {
    throw std::runtime_error(
        fmt::format("cannot write {}: {}; once there is room, the same command continues the sweep",
                    path_.string(), std::generic_category().message(errno)));
  }
}

void Journal::remove() {
  stream_.close();
  fs::remove(path_);
}

}  // namespace yeewave
