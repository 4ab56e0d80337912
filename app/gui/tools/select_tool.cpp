#include "app/gui/tools/select_tool.hpp"

#include "core/view/handles.hpp"

namespace yeewave::gui {

std::optional<std::size_t> SelectTool::handle_under(const Pointer& pointer) const {
  const std::optional<ObjectRef> object = document_.sole_selection();
  return object ? handle_at(*document_.scene(), *object, pointer.snap(), pointer.place()) : std::nullopt;
}

void SelectTool::press(const Pointer& pointer) {
  last_pixel_ = pointer.pixel;
  pressed_place_ = pointer.place();
  moving_ = false;
  extending_ = pointer.extends;
  document_.begin_gesture();
  held_ = document_.selection();
  handle_ = handle_under(pointer);
  if (handle_) return;

  const std::optional<ObjectRef> object = pick_any(*document_.scene(), pointer.viewport, pointer.pixel);
  const bool was_selected = object && std::erase(held_, *object) > 0;
  if (!extending_ && !was_selected) held_.clear();
  if (object && !(extending_ && was_selected)) held_.insert(held_.begin(), *object);
  document_.select(held_);
  if (!object) held_.clear();
}

void SelectTool::move(const Pointer& pointer) {
  moving_ |= length(pointer.pixel - last_pixel_) >= kSlackPixels;
  if (!moving_) return;
  if (held_.empty()) {
    pointer.viewport.pan(pointer.pixel - std::exchange(last_pixel_, pointer.pixel));
    return;
  }
  document_.revise(handle_ ? QObject::tr("Reshape") : QObject::tr("Move"), [&](Scene& scene) {
    if (handle_) {
      handles(scene, held_.front(), pointer.snap())[*handle_].drag(pointer.place());
    } else {
      shift_held(scene, pointer);
    }
    return held_;
  });
}

void SelectTool::shift_held(Scene& scene, const Pointer& pointer) const {
  const Vec2 from = place_of(scene, held_.front()).value_or(Vec2{});
  const Vec2 wanted = from + pointer.place() - pressed_place_;
  // Only a shape may leave the domain.
  const Vec2 to =
      held_.front().kind == ObjectKind::shape ? pointer.snap().point(wanted) : pointer.snap().inside(wanted);
  for (const ObjectRef object : held_) shift_object(scene, object, to - from);
}

bool SelectTool::release() {
  if (!moving_ && !extending_ && held_.size() > 1 && document_.selection() == held_)
    document_.select({held_.front()});
  document_.end_gesture();
  return true;
}

Qt::CursorShape SelectTool::cursor(const Pointer& pointer) const {
  if (handle_under(pointer)) return Qt::PointingHandCursor;
  return pick(*document_.scene(), pointer.viewport, pointer.pixel) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QString SelectTool::hint() const {
  return QObject::tr("Drag an object or its handles; Shift adds to the selection. Drag the field to pan.");
}

}  // namespace yeewave::gui
