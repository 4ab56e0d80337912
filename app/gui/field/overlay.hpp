#pragma once

#include <memory>

#include "core/live/news.hpp"
#include "core/view/layers.hpp"

namespace yeewave::gui {

/// The layers over the field, each drawn again only when what it shows has changed.
class Overlay {
 public:
  /// Throws as shape_layer() does, once for each change; the shapes are then left out.
  void update(const Figure& figure, const ScenePtr& scene, const Selection& selection);
  const std::shared_ptr<const Bitmap>& bitmap() const { return bitmap_; }

 private:
  bool shapes_are_stale(const Figure& figure, const Scene& scene) const;

  std::optional<Figure> figure_;
  ScenePtr scene_;
  Selection selection_;
  Bitmap shapes_;
  std::shared_ptr<const Bitmap> bitmap_;
};

}  // namespace yeewave::gui
