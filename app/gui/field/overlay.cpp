#include "app/gui/field/overlay.hpp"

#include <exception>

namespace yeewave::gui {

bool Overlay::shapes_are_stale(const Figure& figure, const Scene& scene) const {
  return !figure_ || figure.viewport != figure_->viewport || figure.theme != figure_->theme ||
         figure.pixel_ratio != figure_->pixel_ratio || scene.domain != scene_->domain ||
         scene.materials != scene_->materials || scene.shapes != scene_->shapes;
}

void Overlay::update(const Figure& figure, const ScenePtr& scene, const Selection& selection) {
  if (figure == figure_ && scene == scene_ && selection == selection_) return;
  std::exception_ptr failure;
  try {
    if (shapes_are_stale(figure, *scene)) shapes_ = shape_layer(figure, *scene);
  } catch (const std::exception&) {
    failure = std::current_exception();
    shapes_ = shape_layer(figure, Scene{});
  }
  figure_ = figure;
  scene_ = scene;
  selection_ = selection;

  auto page = std::make_shared<Bitmap>(shapes_);
  draw_flow(*page, figure);
  draw_axes(*page, figure, scene->domain.polarization, "");
  draw_markers(*page, figure, *scene, selection);
  bitmap_ = page;
  if (failure) std::rethrow_exception(failure);
  draw_selection(*page, figure, *scene, selection);
}

}  // namespace yeewave::gui
