#include "core/model/model.hpp"

#include "core/model/resolution.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

/// A power of 2¹⁶ near the largest change that a source makes in a step, so that edits seldom alter it.
double unit_of(const Model& model) {
  double largest = 0;
  for (const Emitter& emitter : model.emitters) {
    for (const Term& term : emitter.terms) largest = std::max(largest, std::abs(term.weight));
  }
  return largest == 0 ? 1 : std::exp2(16 * std::round(std::log2(largest) / 16));
}

bool has_same_cells(const Model& a, const Model& b) {
  return a.grid == b.grid && a.media == b.media && a.scene.shapes == b.scene.shapes &&
         a.scene.domain.smoothing == b.scene.domain.smoothing;
}

/// A model as far as its grid.
std::shared_ptr<Model> lay_out(const Scene& scene, const Model* earlier) {
  check_scene(scene);
  auto model = std::make_shared<Model>(Model{scene, working_frequencies(scene), media_of(scene)});
  const Domain& domain = scene.domain;
  if (domain.cell) {
    model->cell = *domain.cell;
  } else if (earlier != nullptr && !earlier->scene.domain.cell && earlier->scene.domain.size == domain.size) {
    model->cell = earlier->cell;
  } else {
    model->cell = automatic_cell(domain, model->media, model->frequencies);
  }
  for (Material& material : model->media.materials) {
    if (acts_as_pec(material, model->frequencies, model->cell))
      material = {.name = material.name, .pec = true};
  }
  model->grid = make_grid(domain, model->cell, least_index(model->media));
  return model;
}

std::shared_ptr<const Model> build(const Scene& scene, const Model* earlier,
                                   double longest_step = Box::kFar) {
  const std::shared_ptr<Model> model = lay_out(scene, earlier);
  model->grid.dt = std::min(model->grid.dt, longest_step);
  const Grid& grid = model->grid;
  model->lines =
      make_lines(grid, model->frequencies.empty() ? kLightSpeed / (kCellsPerWavelength * model->cell)
                                                  : model->frequencies.front());
  model->cells = earlier != nullptr && has_same_cells(*model, *earlier)
                     ? earlier->cells
                     : std::make_shared<const Cells>(make_cells(draw(scene, model->media, grid), model->media,
                                                                grid, model->lines, scene.domain.smoothing));
  model->layout = make_layout(grid, model->lines, model->cells->pole_state_pages);

  const Ground ground = model->ground();
  for (const Source& source : scene.sources) model->emitters.push_back(make_emitter(source, ground));
  model->unit = scene.sources.empty() && earlier != nullptr ? earlier->unit : unit_of(*model);
  for (std::size_t n = 0; n < scene.monitors.size(); ++n) {
    const Monitor& monitor = scene.monitors[n];
    if (has_spectrum(monitor)) {
      if (model->gauges.empty()) model->excitation = excitation_of(scene, monitor);
      model->gauges.push_back(make_gauge(n, ground, model->excitation));
      continue;
    }
    const Vec2 position = point_within(grid, monitor, monitor.position);
    model->probes.push_back({n,
                             {stencil_at(grid, kNode, position), stencil_at(grid, kEdgeX, position),
                              stencil_at(grid, kEdgeY, position)}});
  }
  return model;
}

}  // namespace

std::shared_ptr<const Model> build_model(const Scene& scene) { return build(scene, nullptr); }

std::shared_ptr<const Model> build_model(const Scene& scene, double longest_step) {
  return build(scene, nullptr, longest_step);
}

Resolution resolution_of(const Scene& scene) {
  const std::shared_ptr<Model> model = lay_out(scene, nullptr);
  const auto& [x, y] = model->grid.axes;
  return {model->cell, model->grid.dt, static_cast<double>(x.cells) * y.cells};
}

std::shared_ptr<const Model> rebuild_model(const Scene& scene, const Model& earlier) {
  return build(scene, &earlier);
}

}  // namespace yeewave
