#include "core/engine/pictures.hpp"

#include "core/model/material_map.hpp"

namespace yeewave {
namespace {

constexpr int kBandPixels =
    1 << 22;  // a snapshot leaves the device in bands, so that it needs little memory there

std::vector<float> scaled(std::vector<float> values, double scale) {
  for (float& value : values) value = static_cast<float>(scale * value);
  return values;
}

std::vector<float> field_in(Backend& backend, const Model& model, Component component, const Window& window) {
  const int place = place_of(component);
  return scaled(backend.picture(place, window), model.unit * model.grid.field_scale(place));
}

Picture framed(std::vector<float> values, const Grid& grid, Component component, const Window& window) {
  Picture picture{.polarization = grid.polarization,
                  .component = component,
                  .width = window.pixels(0),
                  .height = window.pixels(1),
                  .values = std::move(values)};
  for (int a = 0; a < 2; ++a) {
    picture.extent.low[a] = grid.axes[a].position_of(window.from[a] - 0.5);
    picture.extent.high[a] =
        grid.axes[a].position_of(window.from[a] + window.pixels(a) * window.stride - 0.5);
  }
  return picture;
}

}  // namespace

Window window_on(const Model& model, const Box& region, int width, int height) {
  const Grid& grid = model.grid;
  Window window;
  for (int a = 0; a < 2; ++a) {
    const Axis& axis = grid.axes[a];
    const auto within = [&](double index) {
      return static_cast<int>(std::clamp<double>(index, axis.first(), axis.last()));
    };
    window.from[a] = within(std::floor(axis.index_of(region.low[a])));
    window.to[a] = std::max(within(std::ceil(axis.index_of(region.high[a]))), window.from[a]) + 1;
    const int pixels = std::max(a == 0 ? width : height, 1);
    window.stride = std::max(window.stride, (window.to[a] - window.from[a] - 2) / pixels + 1);
  }
  // The squares hold still while the region moves.
  for (int a = 0; a < 2; ++a) window.from[a] -= (window.from[a] - grid.axes[a].first()) % window.stride;
  return window;
}

MeanField mean_field_of(std::span<const float> means, const Model& model, const Window& window) {
  const auto product = [&](Component component, double sign) {
    const int place = place_of(component);
    const std::span part = means.subspan(place * means.size() / 3, means.size() / 3);
    return scaled({part.begin(), part.end()}, sign * model.unit * model.unit * model.grid.field_scale(place));
  };
  // E × H is (-Ez Hy, Ez Hx), or (Ey Hz, -Ex Hz).
  const double sign = model.grid.electric_edges() ? 1 : -1;
  return {framed(product(Component::z, 1), model.grid, Component::z, window),
          {product(Component::y, sign), product(Component::x, -sign)}};
}

Picture take_picture(Backend& backend, const Model& model, Component component, const Window& window) {
  return framed(field_in(backend, model, component, window), model.grid, component, window);
}

Snapshot take_snapshot(Backend& backend, const Model& model) {
  const auto& [x, y] = model.grid.axes;
  Snapshot snapshot{.polarization = model.grid.polarization};
  for (int n = x.first(); n <= x.last(); ++n) snapshot.x.push_back(x.position_of(n));
  for (int n = y.first(); n <= y.last(); ++n) snapshot.y.push_back(y.position_of(n));
  const int rows = std::max(1, kBandPixels / (x.cells + 1));
  for (const Component component : kComponents) {
    std::vector<float>& field = snapshot.fields[static_cast<int>(component)];
    field.reserve(snapshot.x.size() * snapshot.y.size());
    for (int row = y.first(); row <= y.last(); row += rows) {
      const Window band{{x.first(), row}, {x.last() + 1, std::min(row + rows, y.last() + 1)}};
      const std::vector<float> values = field_in(backend, model, component, band);
      field.append_range(values);
    }
  }
  MaterialMap map = map_materials(model);
  snapshot.epsilon = std::move(map.epsilon);
  snapshot.pec = std::move(map.pec);
  return snapshot;
}

}  // namespace yeewave
