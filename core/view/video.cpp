#include "core/view/video.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

#include "core/io/replace_file.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"

namespace yeewave {
namespace {

constexpr const char* kFailure = "ffmpeg could not write the video; check the disk";

/// A running ffmpeg. It is fed by a socket, because writing to a dead pipe would raise SIGPIPE.
class Encoder {
 public:
  Encoder(const char* format, const std::string& target, int width, int height) {
    std::vector<std::string> words{"ffmpeg", "-loglevel", "error",    "-y",
                                   "-f",     "rawvideo",  "-pix_fmt", "bgra"};
    words.insert(words.end(), {"-s", fmt::format("{}x{}", width, height), "-r",
                               std::to_string(kVideoFramesPerSecond), "-i", "-"});
    // The format that every player knows needs even sides.
    words.insert(words.end(), {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-preset", "veryfast", "-pix_fmt",
                               "yuv420p", "-f", format, target});
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw std::system_error(errno, std::generic_category(), "ffmpeg could not be started");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    // In a group of its own, ffmpeg does not hear the Ctrl-C that is meant for this program.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&process_, "ffmpeg", &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    socket_ = ends[0];
    if (error == 0) return;
    close(socket_);
    throw std::runtime_error("a video needs the program ffmpeg, which did not start; install it");
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() {
    if (socket_ >= 0) finish();
  }

  void add(const Bitmap& frame) const {
    for (auto bytes = std::as_bytes(std::span(frame.pixels)); !bytes.empty();) {
      const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) throw std::runtime_error(kFailure);
      bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
    }
  }

  /// True if the file is whole.
  bool finish() {
    close(std::exchange(socket_, -1));
    int status = -1;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
  }

 private:
  pid_t process_ = 0;
  int socket_ = -1;
};

}  // namespace

void check_video(const std::filesystem::path& file) {
  if (!same_word(file.extension().string(), ".mp4"))
    throw InputError(fmt::format("a video is an MP4 file, so end the name {} in .mp4", file.string()));
  Encoder("null", "-", 2, 2).add(Bitmap(2, 2));
}

bool write_video(const std::filesystem::path& file, int frames,
                 const std::function<std::optional<Bitmap>(int)>& frame) {
  struct GivenUp {};
  try {
    replace_file(file, [&](const std::filesystem::path& temporary) {
      std::optional<Encoder> encoder;
      for (int n = 0; n < frames; ++n) {
        const std::optional<Bitmap> bitmap = frame(n);
        if (!bitmap) throw GivenUp();
        // With its format and protocol given, no part of the name is an option, a pattern or an address.
        if (!encoder) encoder.emplace("mp4", "file:" + temporary.string(), bitmap->width, bitmap->height);
        encoder->add(*bitmap);
      }
      if (!encoder || !encoder->finish()) throw std::runtime_error(kFailure);
    });
  } catch (const GivenUp&) {
    return false;
  }
  return true;
}

}  // namespace yeewave
