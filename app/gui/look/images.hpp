#pragma once

#include <QImage>

#include "core/view/canvas.hpp"

namespace yeewave::gui {

/// It shares the bitmap's pixels.
inline QImage image_over(const Bitmap& bitmap) {
  return {reinterpret_cast<const uchar*>(bitmap.pixels.data()), bitmap.width, bitmap.height,
          QImage::Format_ARGB32_Premultiplied};
}

}  // namespace yeewave::gui
