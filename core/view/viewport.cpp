#include "core/view/viewport.hpp"

namespace yeewave {
namespace {

constexpr double kMostMagnification = 500;

Vec2 flipped(Vec2 a) { return {a.x, -a.y}; }

}  // namespace

Viewport::Viewport(const Box& domain, Vec2 page) : domain_(domain), page_(page), center_(domain.center()) {}

Box Viewport::room() const {
  Box box{kTopLeftMargin, kTopLeftMargin + Vec2{1, 1}};
  box.high = {std::max(box.high.x, page_.x - kBottomRightMargin.x),
              std::max(box.high.y, page_.y - kBottomRightMargin.y)};
  return box;
}

double Viewport::pixels_per_metre() const {
  const Vec2 pixels = room().size();
  return magnification_ * std::min(pixels.x / domain_.size().x, pixels.y / domain_.size().y);
}

Vec2 Viewport::to_pixel(Vec2 place) const {
  return room().center() + pixels_per_metre() * flipped(place - center_);
}

Box Viewport::to_pixels(const Box& places) const {
  return {to_pixel({places.low.x, places.high.y}), to_pixel({places.high.x, places.low.y})};
}

Vec2 Viewport::to_place(Vec2 pixel) const {
  return center_ + 1 / pixels_per_metre() * flipped(pixel - room().center());
}

Box Viewport::visible() const {
  return overlap(domain_, Box::around(center_, 1 / pixels_per_metre() * room().size()));
}

void Viewport::resize(Vec2 page) {
  page_ = page;
  keep_domain_in_view();
}

void Viewport::zoom(double factor, Vec2 pixel) {
  const Vec2 anchor = to_place(pixel);
  magnification_ = std::clamp(magnification_ * factor, 1.0, kMostMagnification);
  pan(pixel - to_pixel(anchor));
}

void Viewport::pan(Vec2 pixels) {
  center_ = center_ - 1 / pixels_per_metre() * flipped(pixels);
  keep_domain_in_view();
}

void Viewport::keep_domain_in_view() {
  const Vec2 spare = 0.5 * (domain_.size() - 1 / pixels_per_metre() * room().size());
  for (const int axis : {0, 1}) {
    const double middle = domain_.center()[axis];
    const double reach = std::max(spare[axis], 0.0);
    center_[axis] = std::clamp(center_[axis], middle - reach, middle + reach);
  }
}

}  // namespace yeewave
