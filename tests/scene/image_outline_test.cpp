#include "core/scene/image_outline.hpp"

#include <stb_image_write.h>

#include "tests/io/scratch_folder.hpp"
#include "tests/scene/samples.hpp"

namespace yeewave {
namespace {

using testing::HasSubstr;

class ImageOutline : public testing::Test {
 protected:
  /// Over the unit square.
  static Outline of_file(const std::filesystem::path& file) {
    return image_outline({.type = ShapeType::image, .center = {0.5, 0.5}, .size = {1, 1}, .file = file});
  }

  Outline of_png(int width, int channels, const std::vector<std::uint8_t>& pixels) const {
    const std::filesystem::path file = folder / "pïcture.png";
    stbi_write_png(file.c_str(), width, static_cast<int>(pixels.size()) / width / channels, channels,
                   pixels.data(), 0);
    return of_file(file);
  }

  ScratchFolder folder;
};

/// Holes count against it.
double area(const Outline& outline) {
  double twice = 0;
  for (const Contour& contour : outline) {
    for (std::size_t n = 0; n < contour.size(); ++n)
      twice += cross(contour[n], contour[(n + 1) % contour.size()]);
  }
  return twice / 2;
}

TEST_F(ImageOutline, ABlackPictureFillsItsBoxAndAWhiteOneIsEmpty) {
  EXPECT_DOUBLE_EQ(area(of_png(3, 1, std::vector<std::uint8_t>(6, 0))), 1);
  EXPECT_TRUE(of_png(3, 1, std::vector<std::uint8_t>(6, 255)).empty());
}

TEST_F(ImageOutline, ThePicturesTopIsUp) {
  const Outline outline = of_png(2, 1, {0, 255, 255, 255});
  ASSERT_EQ(outline.size(), 1U);
  Box box;
  for (const Vec2 point : outline[0]) box.include(point);
  EXPECT_EQ(box, (Box{{0, 0.5}, {0.5, 1}}));
}

TEST_F(ImageOutline, GreyEdgesPlaceTheContourBetweenPixels) {
  constexpr int kSide = 40;
  std::vector<std::uint8_t> ring;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const double from_rim = std::abs(length({x - 19.5, y - 19.5}) - 12) - 4.3;
      ring.push_back(static_cast<std::uint8_t>(std::lround(255 * std::clamp(0.5 + from_rim / 2, 0.0, 1.0))));
    }
  }
  const Outline outline = of_png(kSide, 1, ring);
  EXPECT_EQ(outline.size(), 2U);
  EXPECT_NEAR(area(outline) * kSide * kSide / (std::numbers::pi * (16.3 * 16.3 - 7.7 * 7.7)), 1, 2e-3);
}

TEST_F(ImageOutline, ADiagonalOfSinglePixelsIsOneWall) {
  EXPECT_EQ(of_png(3, 1, {0, 255, 255, 255, 0, 255, 255, 255, 0}).size(), 1U);
}

TEST_F(ImageOutline, TransparentBlackIsWhite) {
  EXPECT_DOUBLE_EQ(area(of_png(2, 4, {0, 0, 0, 255, 0, 0, 0, 0})), 0.5);
}

TEST_F(ImageOutline, ReadsPaletteAndSixteenBitPictures) {
  // Each is four pixels wide, and only the first is dark. The palette's second entry is transparent black.
  for (const char* name : {"palette.png", "sixteen-bit.png"}) {
    EXPECT_DOUBLE_EQ(area(of_file(std::filesystem::path(YEEWAVE_SOURCE_DIR "/tests/scene") / name)), 0.25)
        << name;
  }
}

TEST_F(ImageOutline, RefusesWhatIsMissingDamagedOrHuge) {
  EXPECT_THAT(refusal([&] { of_file(folder / "none.png"); }), HasSubstr("no such file"));
  EXPECT_THAT(refusal([&] { of_file(folder.write("text.png", "no picture")); }), HasSubstr("give a PNG"));
  EXPECT_THAT(refusal([&] { of_file(folder.write("huge.pgm", "P5 30000 30000 255 x")); }),
              HasSubstr("scale it down"));
}

}  // namespace
}  // namespace yeewave
