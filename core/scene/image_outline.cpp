#include "core/scene/image_outline.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "core/scene/errors.hpp"
#include "core/scene/limits.hpp"

namespace yeewave {
namespace {

struct Sample {
  int x = 0;
  int y = 0;

  bool operator==(const Sample&) const = default;
  Sample operator+(Sample other) const { return {x + other.x, y + other.y}; }
};

/// A picture's darkness at its pixels' centres, y rising. Two more rings of samples lie on its border: the
/// inner repeats the nearest pixel and the outer is white, so that a dark edge closes exactly on the border.
class Darkness {
 public:
  explicit Darkness(const Shape& shape) {
    const std::string file = shape.file.string();
    const auto fail = [&](std::string_view reason) {
      refuse(shape, "file",
             fmt::format("cannot read {} ({}); give a PNG, JPEG, BMP or GIF file, relative to the scene",
                         file, reason));
    };
    std::error_code error;
    if (!std::filesystem::is_regular_file(shape.file, error)) fail("there is no such file");
    int channels = 0;
    if (stbi_info(file.c_str(), &width_, &height_, &channels) == 0) fail(stbi_failure_reason());
    if (std::int64_t{width_} * std::abs(std::int64_t{height_}) > limits::kImagePixels) {
      refuse(shape, "file",
             fmt::format("has {} × {} pixels; scale it down to at most {}", width_, height_,
                         limits::kImagePixels));
    }
    pixels_.reset(stbi_load(file.c_str(), &width_, &height_, &channels, STBI_grey_alpha));
    if (!pixels_) fail(stbi_failure_reason());
  }

  int columns() const { return width_ + 4; }
  int rows() const { return height_ + 4; }
  bool is_dark(Sample sample) const { return at(sample) > 0.5; }

  /// Where the darkness is a half between two neighbours, from -0.5 to 0.5 across the picture.
  Vec2 crossing(Sample dark, Sample light) const {
    const double share = (at(dark) - 0.5) / (at(dark) - at(light));
    return place(dark) + share * (place(light) - place(dark));
  }

 private:
  double at(Sample sample) const {
    if (sample.x == 0 || sample.y == 0 || sample.x == columns() - 1 || sample.y == rows() - 1) return 0;
    const std::ptrdiff_t row = height_ - 1 - std::clamp(sample.y - 2, 0, height_ - 1);
    const stbi_uc* pixel = pixels_.get() + 2 * (row * width_ + std::clamp(sample.x - 2, 0, width_ - 1));
    return (255 - pixel[0]) * pixel[1] / (255.0 * 255.0);
  }

  Vec2 place(Sample sample) const {
    return {std::clamp((sample.x - 1.5) / width_, 0.0, 1.0) - 0.5,
            std::clamp((sample.y - 1.5) / height_, 0.0, 1.0) - 0.5};
  }

  int width_ = 0;
  int height_ = 0;
  std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels_{nullptr, stbi_image_free};
};

/// Adds a point, dropping the one before if it lay on the way there.
void extend(Contour& contour, Vec2 point) {
  if (!contour.empty() && contour.back() == point) return;
  if (contour.size() >= 2) {
    const Vec2 last = contour.back() - contour[contour.size() - 2];
    const Vec2 next = point - contour.back();
    if (std::abs(cross(last, next)) <= 1e-9 * dot(last, next)) contour.pop_back();
  }
  contour.push_back(point);
}

/// Marching squares. The dark side is kept on the left, so holes wind the other way.
class Tracer {
 public:
  explicit Tracer(const Darkness& darkness) : darkness_(darkness), traced_(index({0, darkness.rows()})) {}

  /// Every contour has a dark sample with a light one to its right.
  bool starts_contour(Sample sample) const {
    return darkness_.is_dark(sample) && !darkness_.is_dark(sample + kRight) && !traced_[index(sample)];
  }

  Contour trace(Sample start) {
    Contour contour;
    Sample dark = start;
    Sample out = kRight;
    do {
      if (out == kRight) traced_[index(dark)] = true;
      extend(contour, darkness_.crossing(dark, dark + out));
      const Sample ahead{-out.y, out.x};
      // Dark pixels that meet at a corner are joined, so that a thin slanted wall has no gaps.
      if (darkness_.is_dark(dark + ahead + out)) {
        dark = dark + ahead + out;
        out = {-ahead.x, -ahead.y};
      } else if (darkness_.is_dark(dark + ahead)) {
        dark = dark + ahead;
      } else {
        out = ahead;
      }
    } while (dark != start || out != kRight);
    return contour;
  }

 private:
  static constexpr Sample kRight{1, 0};

  std::size_t index(Sample sample) const {
    return static_cast<std::size_t>(std::ptrdiff_t{sample.y} * darkness_.columns() + sample.x);
  }

  const Darkness& darkness_;
  std::vector<bool> traced_;
};

}  // namespace

Outline image_outline(const Shape& shape) {
  const Darkness darkness(shape);
  Tracer tracer(darkness);
  Outline outline;
  std::int64_t points = 0;
  for (int y = 1; y < darkness.rows() - 1; ++y) {
    for (int x = 1; x < darkness.columns() - 1; ++x) {
      if (!tracer.starts_contour({x, y})) continue;
      Contour& contour = outline.emplace_back(tracer.trace({x, y}));
      for (Vec2& point : contour) point = shape.center + Vec2{point.x * shape.size.x, point.y * shape.size.y};
      points += std::ssize(contour) * shape.repeat.copies();
      if (points > limits::kOutlinePoints) {
        refuse(shape, "file",
               fmt::format("has an outline of more than {} points; smooth the picture or scale it down",
                           limits::kOutlinePoints));
      }
    }
  }
  return outline;
}

}  // namespace yeewave
