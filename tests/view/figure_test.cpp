// Where things land on the page.
#include "core/view/figure.hpp"

#include <gmock/gmock.h>

#include "core/view/readout.hpp"
#include "core/view/shape_outlines.hpp"

namespace yeewave {
namespace {

Scene open_space() { return {.domain = {.size = {4, 2}, .origin = Vec2{0, 0}}}; }

Shape disc(Vec2 center, const char* material) {
  return {.material = material, .center = center, .radius = 0.3};
}

Colour colour_at(const Bitmap& page, const Figure& figure, Vec2 place) {
  const Vec2 pixel = figure.pixel_ratio * figure.viewport.to_pixel(place);
  return page.pixels.at(static_cast<std::size_t>(pixel.y) * page.width + static_cast<std::size_t>(pixel.x));
}

/// Positive at the top left, negative at the bottom right.
Picture quadrants() { return {.extent = {{0, 0}, {4, 2}}, .width = 2, .height = 2, .values = {0, -2, 2, 0}}; }

TEST(Viewport, KeepsThePlaceUnderThePointerAndTheDomainInView) {
  Viewport viewport(open_space().domain.box(), {900, 600});
  EXPECT_LT(viewport.to_pixel({0, 2}).y, viewport.to_pixel({0, 0}).y);
  const Vec2 pixel = viewport.to_pixel({1.5, 0.8});
  viewport.zoom(8, pixel);
  EXPECT_LT(length(viewport.to_place(pixel) - Vec2{1.5, 0.8}), 1e-12);
  EXPECT_NEAR(viewport.visible().size().x, 0.5, 1e-12);

  viewport.pan({1e6, 0});
  EXPECT_NEAR(viewport.visible().low.x, 0, 1e-12);
  EXPECT_NEAR(viewport.visible().size().x, 0.5, 1e-12);
  viewport.zoom(1e-9, pixel);
  EXPECT_LT(length(viewport.visible().size() - Vec2{4, 2}), 1e-12);
}

TEST(Figure, HasYUp) {
  const Figure figure = default_figure(quadrants(), open_space());
  const Bitmap page = render(quadrants(), open_space(), figure);
  const ColourMap& map = colour_map(figure.theme);
  EXPECT_EQ(colour_at(page, figure, {0.2, 1.8}), map.back());
  EXPECT_EQ(colour_at(page, figure, {3.8, 0.2}), map.front());
  EXPECT_EQ(colour_at(page, figure, {0.2, 0.2}), colour_of(map, 0));
  EXPECT_THAT(readout(quadrants(), {0.2, 1.8}), testing::EndsWith("Ez = 2 V/m"));
}

TEST(Figure, KeepsALongCaptionOffTheColourBarsName) {
  Figure figure = default_figure(quadrants(), open_space());
  figure.viewport = Viewport(open_space().domain.box(), {450, 300});
  const auto beside_the_frame = [&] {
    const Bitmap page = render(quadrants(), open_space(), figure);
    const auto first = static_cast<int>(figure.pixel_ratio * (figure.viewport.frame().high.x + 2));
    std::vector<Colour> pixels;
    for (int n = 0; n < std::ssize(page.pixels); ++n) {
      if (n % page.width >= first) pixels.push_back(page.pixels[n]);
    }
    return pixels;
  };
  const std::vector<Colour> plain = beside_the_frame();
  figure.legend.caption = "This view needs a source and a field monitor";
  EXPECT_TRUE(beside_the_frame() == plain);
}

TEST(Figure, ShowsLaterShapesOverEarlierOnes) {
  Scene scene = open_space();
  scene.shapes = {disc({1, 1}, "pec"), disc({1.3, 1}, "vacuum")};
  const Figure figure = default_figure(quadrants(), scene);
  const Bitmap layer = shape_layer(figure, scene);
  EXPECT_GT(colour_at(layer, figure, {0.85, 1}) >> 24, 128U);
  EXPECT_EQ(colour_at(layer, figure, {1.15, 1}), 0U);
  EXPECT_EQ(colour_at(layer, figure, {1.3, 1}), 0U) << "the hidden edge of the first";
}

TEST(ShapeOutlines, HoldTheCopiesThatShowAndThoseThatWrapRound) {
  Scene scene = open_space();
  scene.shapes = {disc({0.1, 1}, "pec")};
  scene.shapes[0].repeat = {.count = {1, 9}, .step = {Vec2{}, Vec2{0, 1}}};
  const Viewport viewport(scene.domain.box(), {900, 600});
  EXPECT_THAT(shape_outlines(scene, viewport).at(0).offsets, testing::ElementsAre(Vec2{0, 0}, Vec2{0, 1}));
  scene.domain.boundary[0] = {Boundary::periodic, Boundary::periodic};
  EXPECT_THAT(shape_outlines(scene, viewport).at(0).offsets,
              testing::UnorderedElementsAre(Vec2{0, 0}, Vec2{4, 0}, Vec2{0, 1}, Vec2{4, 1}));
}

TEST(Markers, ArePickedWithinReachOfTheirDotsAndLines) {
  Scene scene = open_space();
  scene.sources = {{.position = {1, 1}}, {.type = SourceType::line, .from = {2, 0.5}, .to = {2, 1.5}}};
  scene.monitors = {{.name = "rx", .position = {3, 1}}, {.type = MonitorType::scattering, .name = "nowhere"}};
  const Viewport viewport(scene.domain.box(), {900, 600});
  const auto at = [&](Vec2 place) { return pick(scene, viewport, viewport.to_pixel(place) + Vec2{4, 4}); };
  EXPECT_EQ(at({1, 1}), (ObjectRef{ObjectKind::source, 0}));
  EXPECT_EQ(at({2, 0.9}), (ObjectRef{ObjectKind::source, 1}));
  EXPECT_EQ(at({3, 1}), (ObjectRef{ObjectKind::monitor, 0}));
  EXPECT_EQ(at({2, 1.8}), std::nullopt);
  EXPECT_EQ(at({0, 0}), std::nullopt);
}

TEST(Figure, NamesTheFileThatItCannotWrite) {
  EXPECT_THAT([] { write_png("no such folder/field.png", quadrants(), open_space()); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("no such folder")));
}

}  // namespace
}  // namespace yeewave
