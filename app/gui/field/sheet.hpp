#pragma once

#include <memory>

#include "core/live/news.hpp"
#include "core/view/layers.hpp"

namespace yeewave::gui {

/// All that the field view shows at one moment. A part that has changed has a new address.
struct Sheet {
  Figure figure;
  /// Null until the first has come.
  std::shared_ptr<const Frame> frame;
  /// Everything but the field, on a transparent page.
  std::shared_ptr<const Bitmap> overlay;
};

}  // namespace yeewave::gui
