// The rulers and the colour bar.
#include <fmt/core.h>

#include <algorithm>

#include "core/scene/units.hpp"
#include "core/view/layers.hpp"
#include "core/view/ticks.hpp"

namespace yeewave {
namespace {

constexpr double kTickPixels = 6;
constexpr double kBarGap = 18;
constexpr double kBarWidth = 12;
constexpr double kFootGap = 31;

/// A tick that points from `at` along the unit vector `outward`, with its label beyond it.
void draw_tick(Canvas& canvas, const Tick& tick, Vec2 at, Vec2 outward, const Inks& ink) {
  canvas.rule(at, at + (tick.label.empty() ? 0.5 : 1) * kTickPixels * outward);
  canvas.stroke(tick.label.empty() ? ink.rule : ink.faint_text, 1);
  canvas.text(tick.label, at + (kTickPixels + 5) * outward, {ink.faint_text, 0.5 * (Vec2{1, 1} - outward)});
}

void draw_border(Canvas& canvas, const Box& box, const Inks& ink) {
  const Vec2 low{std::round(box.low.x), std::round(box.low.y)};
  const Vec2 high{std::round(box.high.x), std::round(box.high.y)};
  canvas.rectangle(Box{low, high}.grown({0.5, 0.5}));
  canvas.stroke(ink.rule, 1);
}

void draw_rulers(Canvas& canvas, const Viewport& viewport, const Inks& ink) {
  const Box visible = viewport.visible();
  const Box frame = viewport.frame();
  const PrefixedUnit unit =
      unit_for(0.999 * std::max({-visible.low.x, -visible.low.y, visible.high.x, visible.high.y}), "m");
  const double least_step = 56 / viewport.pixels_per_metre();
  for (const Tick& tick : ticks(visible.low.x, visible.high.x, least_step, unit)) {
    draw_tick(canvas, tick, viewport.to_pixel({tick.value, visible.low.y}), {0, 1}, ink);
  }
  for (const Tick& tick : ticks(visible.low.y, visible.high.y, least_step, unit)) {
    draw_tick(canvas, tick, viewport.to_pixel({visible.low.x, tick.value}), {-1, 0}, ink);
  }
  draw_border(canvas, frame, ink);
  canvas.text(fmt::format("x ({})", unit.symbol), {frame.center().x, frame.high.y + kFootGap},
              {ink.text, {0.5, 0}});
  canvas.text(fmt::format("y ({})", unit.symbol), {frame.low.x - 56, frame.center().y},
              {.colour = ink.text, .anchor = {0.5, 1}, .turned = true});
}

Box bar_beside(const Box& frame) {
  return Box::around({frame.high.x + kBarGap + kBarWidth / 2, frame.center().y},
                     {kBarWidth, std::clamp(frame.size().y, 140.0, 380.0)});
}

void draw_colour_bar(Canvas& canvas, const Figure& figure, Polarization polarization) {
  const Inks& ink = inks(figure.theme);
  const Box bar = bar_beside(figure.viewport.frame());

  const Legend& legend = figure.legend;
  const std::string units = legend.units(polarization, figure.component);
  const PrefixedUnit unit = legend.takes_prefix() ? unit_for(figure.limit, units) : PrefixedUnit{units};
  const double low = legend.is_signed() ? -figure.limit : legend.floor;
  const double high = legend.floor + figure.limit;
  const double pixels_per_unit = bar.size().y / (high - low);
  for (const Tick& tick : ticks(low, high, 30 / pixels_per_unit, unit)) {
    draw_tick(canvas, tick, {bar.high.x, bar.high.y - (tick.value - low) * pixels_per_unit}, {1, 0}, ink);
  }
  draw_border(canvas, bar, ink);
  const std::string quantity = legend.name(polarization, figure.component);
  canvas.text(units.empty() ? quantity : fmt::format("{} ({})", quantity, unit.symbol),
              {bar.low.x - 8, bar.low.y - 14}, {ink.text, {0, 1}});

  const ColourMap& map = colour_map(figure.theme);
  Bitmap column(1, legend.is_signed() ? map.size() : map.size() / 2 + 1);
  std::copy_n(map.rbegin(), column.height, column.pixels.begin());
  canvas.clip(bar);
  canvas.image(column, bar);
}

}  // namespace

void draw_axes(Bitmap& page, const Figure& figure, Polarization polarization, const std::string& title) {
  const Inks& ink = inks(figure.theme);
  Canvas canvas(page, figure.pixel_ratio, figure.font_family);
  const Box frame = figure.viewport.frame();
  const std::string& caption = figure.legend.caption;
  const std::string line = title + (title.empty() || caption.empty() ? "" : "     ") + caption;
  // A line that is wider than the frame grows to the left, away from the colour bar's name.
  const double start = std::clamp(frame.high.x - canvas.width_of(line), 0.0, frame.low.x);
  canvas.text(line, {start, frame.low.y - 14}, {ink.text, {0, 1}});
  if (figure.flow) {
    const double foot = std::max(frame.high.y + kFootGap, bar_beside(frame).high.y + 14);
    canvas.text("Longest arrows: " + format_si(figure.flow->limit, "W/m²"),
                {frame.high.x + Viewport::kBottomRightMargin.x - 4, foot}, {ink.text, {1, 0}});
  }
  draw_rulers(canvas, figure.viewport, ink);
  draw_colour_bar(canvas, figure, polarization);
}

}  // namespace yeewave
