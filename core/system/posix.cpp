#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "core/system/system.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace yeewave::os {
namespace {

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(checked(number)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(number_); }

  int number() const { return number_; }

 private:
  int number_;
};

double resource_limit(int resource) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  ::getrlimit(resource, &limit);
  return static_cast<double>(limit.rlim_cur);
}

}  // namespace

double machine_memory() {
  return static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

double mappable_memory() { return std::min(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)); }

std::shared_ptr<void> map_pages(std::size_t bytes) {
  void* pages = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  ::madvise(pages, bytes, MADV_HUGEPAGE);  // a tile's rows lie far apart, each on a small page of its own
#endif
  return {pages, [bytes](void* p) { ::munmap(p, bytes); }};
}

void create_file(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

void check_access(const std::filesystem::path& path) { checked(::access(path.c_str(), W_OK)); }

void sync_file(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  checked(::fsync(file.number()));
}

void* module_function(const std::string& stem, const char* function) {
  const std::string file = stem + ".so";
  void* module = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (void* entry = module != nullptr ? ::dlsym(module, function) : nullptr) return entry;
  // The fault of a file that was found begins with its folder, or with the library that it lacks.
  const std::string fault = ::dlerror();
  if (fault.starts_with(file)) return nullptr;
  throw std::runtime_error(fault);
}

/// The input is a socket, because writing to a dead pipe would raise SIGPIPE.
struct Child::Handles {
  explicit Handles(int socket) : input(socket) {}

  Descriptor input;
  pid_t process = 0;
};

Child::Child(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  const Descriptor theirs(ends[1]);
  handles_ = std::make_unique<Handles>(ends[0]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDIN_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error =
      posix_spawnp(&handles_->process, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Child::~Child() {
  if (handles_) finish();
}

bool Child::feed(std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(handles_->input.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
  }
  return true;
}

bool Child::finish() {
  const std::unique_ptr<Handles> handles = std::move(handles_);
  ::shutdown(handles->input.number(), SHUT_WR);
  int status = -1;
  while (::waitpid(handles->process, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace yeewave::os
