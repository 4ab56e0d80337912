#include "app/gui/tools/draw_tool.hpp"

namespace yeewave::gui {
namespace {

constexpr double kFreehandPixels = 6;

}  // namespace

DrawTool::DrawTool(Document& document, const Motif& motif, QString noun)
    : SelectTool(document), motif_(motif), stroke_(stroke_of(motif)), noun_(std::move(noun)) {}

bool DrawTool::would_select(const Pointer& pointer) const {
  if (pointer.extends || !pointer.viewport.frame().grown({12, 12}).contains(pointer.pixel)) return true;
  // A wall may start where the last one ended.
  if (stroke_ == Stroke::freehand) return false;
  // A source may be put on the rim of the shape that has just been drawn.
  const std::optional<ObjectRef> object = document().sole_selection();
  const bool draws_shapes = std::holds_alternative<ShapeType>(motif_.type);
  if (object && (object->kind == ObjectKind::shape) == draws_shapes && handle_under(pointer)) return true;
  return !draws_shapes && pick(*document().scene(), pointer.viewport, pointer.pixel);
}

void DrawTool::press(const Pointer& pointer) {
  if (!snap_) {
    if (would_select(pointer)) return SelectTool::press(pointer);
    under_ = pick_any(*document().scene(), pointer.viewport, pointer.pixel);
    snap_.emplace(pointer.viewport, pointer.snaps && stroke_ != Stroke::freehand);
    places_.clear();
    has_moved_ = false;
    document().begin_gesture();
  }
  const Vec2 place = snap_->inside(pointer.place());
  if (places_.empty() || places_.back() != place) places_.push_back(place);
  if (stroke_ == Stroke::click || places_.size() > 1) draw(places_);
}

void DrawTool::move(const Pointer& pointer) {
  if (!snap_) return SelectTool::move(pointer);
  const Vec2 place = snap_->inside(pointer.place());
  const double pixels = length(place - places_.back()) / snap_->pixel();
  if (pixels < (stroke_ == Stroke::freehand ? kFreehandPixels : kSlackPixels) &&
      !(stroke_ == Stroke::click && has_moved_))
    return;
  has_moved_ = true;
  if (stroke_ == Stroke::click) return draw({place});
  std::vector<Vec2> places = places_;
  places.push_back(place);
  if (stroke_ == Stroke::freehand) places_ = places;
  draw(places);
}

void DrawTool::draw(const std::vector<Vec2>& places) {
  document().revise(QObject::tr("Add %1").arg(noun_),
                    [&](Scene& scene) { return Selection{add_sketch(scene, motif_, places, *snap_)}; });
}

bool DrawTool::release() {
  if (!snap_) return SelectTool::release();
  if (stroke_ == Stroke::corners && (places_.size() > 1 || !has_moved_)) return false;
  if (stroke_ != Stroke::click && !has_moved_) document().select(under_ ? Selection{*under_} : Selection{});
  snap_.reset();
  document().end_gesture();
  return true;
}

void DrawTool::finish() {
  if (snap_ && stroke_ == Stroke::corners) {
    // The corner that follows the pointer was never clicked.
    if (places_.size() < 2) return cancel();
    draw(places_);
  }
  snap_.reset();
  SelectTool::finish();
}

void DrawTool::cancel() {
  snap_.reset();
  SelectTool::cancel();
}

Qt::CursorShape DrawTool::cursor(const Pointer& pointer) const {
  return would_select(pointer) ? SelectTool::cursor(pointer) : Qt::CrossCursor;
}

QString DrawTool::hint() const {
  switch (stroke_) {
    case Stroke::click: return QObject::tr("%1: click to place it, and drag to move it.").arg(noun_);
    case Stroke::corners: return QObject::tr("%1: click each corner; double-click the last.").arg(noun_);
    default: return QObject::tr("%1: drag to draw it. V returns to selecting.").arg(noun_);
  }
}

}  // namespace yeewave::gui
