#include "core/view/flow.hpp"

#include "core/view/colour_scale.hpp"
#include "core/view/shading.hpp"

namespace yeewave {
namespace {

constexpr int kArrowsAlong = 32;
/// A standing wave carries nothing, and its round-off must not be drawn as a flow.
constexpr double kLeastShareOfIntensity = 0.02;

Vec2 mean_flow(const MeanField& mean, int left, int bottom, int side) {
  Vec2 sum;
  for (std::ptrdiff_t row = bottom; row < bottom + side; ++row) {
    for (std::ptrdiff_t n = row * mean.square.width + left, end = n + side; n < end; ++n)
      sum = sum + Vec2{mean.flow[0][n], mean.flow[1][n]};
  }
  return 1.0 / (side * side) * sum;
}

}  // namespace

Flow flow_of(const MeanField& mean) {
  const Picture& picture = mean.square;
  const int side = std::clamp(std::max(picture.width, picture.height) / kArrowsAlong, 1,
                              std::min(picture.width, picture.height));
  const Vec2 pixel{picture.extent.size().x / picture.width, picture.extent.size().y / picture.height};
  Flow flow{.pitch = side * pixel.x};
  std::vector<float> sizes;
  for (int bottom = picture.height % side / 2; bottom + side <= picture.height; bottom += side) {
    for (int left = picture.width % side / 2; left + side <= picture.width; left += side) {
      const Vec2 middle{(left + side / 2.0) * pixel.x, (bottom + side / 2.0) * pixel.y};
      flow.arrows.push_back({picture.extent.low + middle, mean_flow(mean, left, bottom, side)});
      sizes.push_back(static_cast<float>(length(flow.arrows.back().flow)));
    }
  }
  flow.limit = std::max(crest_level(sizes), kLeastShareOfIntensity * crest_level(intensity_of(mean).values));
  return flow;
}

}  // namespace yeewave
