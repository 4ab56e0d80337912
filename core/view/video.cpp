#include "core/view/video.hpp"

#include <fmt/core.h>

#include <system_error>

#include "core/io/replace_file.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/spelling.hpp"
#include "core/system/system.hpp"

namespace yeewave {
namespace {

constexpr const char* kFailure = "ffmpeg could not write the video; check the disk";

os::Child start_ffmpeg(const char* format, const std::string& target, int width, int height) {
  std::vector<std::string> words{"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt", "bgra"};
  words.insert(words.end(), {"-s", fmt::format("{}x{}", width, height), "-r",
                             std::to_string(kVideoFramesPerSecond), "-i", "-"});
  // The format that every player knows needs even sides.
  words.insert(words.end(), {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-preset", "veryfast", "-pix_fmt",
                             "yuv420p", "-f", format, target});
  try {
    return os::Child(std::move(words));
  } catch (const std::system_error&) {
    throw std::runtime_error("a video needs the program ffmpeg, which did not start; install it");
  }
}

class Encoder {
 public:
  Encoder(const char* format, const std::string& target, int width, int height)
      : ffmpeg_(start_ffmpeg(format, target, width, height)) {}

  void add(const Bitmap& frame) const {
    if (!ffmpeg_.feed(std::as_bytes(std::span(frame.pixels)))) throw std::runtime_error(kFailure);
  }
  /// True if the file is whole.
  bool finish() { return ffmpeg_.finish(); }

 private:
  os::Child ffmpeg_;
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
