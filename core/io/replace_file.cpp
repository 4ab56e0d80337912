#include "core/io/replace_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "core/scene/scene_file.hpp"
#include "core/system/system.hpp"

namespace yeewave {
namespace {

namespace fs = std::filesystem;

void fill(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  std::ofstream stream(path, std::ios::binary);
  write(stream);
  stream.close();
  if (!stream) throw std::system_error(errno, std::generic_category());
}

/// The file that a path leads to, whether or not it exists yet.
fs::path followed(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// A hidden file beside the target, which is removed unless it is committed.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : status_(fs::status(target)),
        target_(fs::is_other(status_) ? target : followed(target)),
        path_((fs::is_other(status_) ? fs::temp_directory_path() : target_.parent_path()) /
              fmt::format(".yeewave-{:08x}{}", std::random_device()(), target.extension().string())) {
    if (fs::is_directory(status_) || !target_.has_filename())
      throw std::system_error(EISDIR, std::generic_category());
    // Renaming would get round the target's own protection.
    if (fs::exists(status_)) os::check_access(target_);
    os::create_file(path_);
    if (fs::is_regular_file(status_)) {
      // Some file systems have no permissions to keep.
      std::error_code ignored;
      fs::permissions(path_, status_.permissions(), ignored);
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  void commit() const {
    // A pipe, or a device such as /dev/null, is written into and never replaced.
    if (fs::is_other(status_)) {
      return fill(target_, [&](std::ostream& out) { out << std::ifstream(path_, std::ios::binary).rdbuf(); });
    }
    os::sync_file(path_);
    fs::rename(path_, target_);
  }

 private:
  fs::file_status status_;
  fs::path target_;
  fs::path path_;
};

std::string_view remedy(int error) {
  switch (error) {
    case ENOENT:
    case ENOTDIR: return "create its folder, or choose another path";
    case EISDIR: return "name a file, not a folder";
    case EACCES:
    case EPERM: return "change its permissions or its folder's, or choose another path";
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG: return "free some space, or choose another disk";
    default: return "choose another path";
  }
}

void explaining_failure(const fs::path& target, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("cannot write {}: {}; {}", target.string(), error.code().message(),
                                         remedy(error.code().value())));
  }
}

}  // namespace

void replace_file(const fs::path& target, const std::function<void(const fs::path& temporary)>& write) {
  explaining_failure(target, [&] {
    const Draft draft(target);
    write(draft.path());
    draft.commit();
  });
}

void check_writable(const fs::path& path, double bytes) {
  explaining_failure(path, [&] {
    const Draft draft(path);
    // Some network file systems give no size.
    std::error_code unknown;
    const fs::space_info disk = fs::space(draft.path(), unknown);
    if (!fs::is_other(fs::status(path)) && disk.capacity > 0 && bytes > static_cast<double>(disk.free))
      throw std::system_error(ENOSPC, std::generic_category());
  });
}

void write_stream(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  replace_file(path, [&](const fs::path& temporary) { fill(temporary, write); });
}

void write_text(const fs::path& path, std::string_view text) {
  write_stream(path, [&](std::ostream& stream) { stream << text; });
}

void save_scene(const fs::path& path, const Scene& scene) {
  write_text(path, to_toml(scene, path.parent_path()));
}

}  // namespace yeewave
