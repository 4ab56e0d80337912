// A field as a finished picture: axes, colour bar, outlines, sources and monitors, with y up.
#pragma once

#include <filesystem>

#include "core/view/layers.hpp"

namespace yeewave {

/// The whole domain on a light page of the same shape, at a scale that suits the picture.
Figure default_figure(const Picture& picture, const Scene& scene);

Bitmap render(const Picture& picture, const Scene& scene, const Figure& figure);

/// Throws if the file cannot be written, and then leaves an earlier one as it was.
void write_png(const std::filesystem::path& file, const Picture& picture, const Scene& scene);

}  // namespace yeewave
