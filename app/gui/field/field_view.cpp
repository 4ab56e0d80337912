#include "app/gui/field/field_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <map>

#include "app/gui/field/gl_surface.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/text.hpp"
#include "core/view/readout.hpp"

namespace yeewave::gui {
namespace {

constexpr double kZoomPerNotch = 1.25;
const std::map<int, Vec2> kArrows{
    {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Down, {0, -1}}, {Qt::Key_Up, {0, 1}}};

Vec2 pixel_of(const QSinglePointEvent* event) { return {event->position().x(), event->position().y()}; }

}  // namespace

FieldView::FieldView(Session& session, Drawing drawing)
    : session_(session), viewport_(session.document().scene()->domain.box(), {}) {
  setAccessibleName(tr("Field"));
  setMinimumSize(420, 280);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);

  if (drawing != Drawing::no_opengl && GlSurface::request_opengl(drawing == Drawing::quickest)) {
    surface_ = new GlSurface([this] { return sheet(); }, this);
    const auto do_without = [this](const QString& reason) {
      delete std::exchange(surface_, nullptr);
      session_.spare_frames();
      Q_EMIT session_.noticed(tr("Drawing without OpenGL, whose driver refused the shaders. %1").arg(reason),
                              false);
    };
    connect(surface_, &GlSurface::failed, this, do_without, Qt::QueuedConnection);
  } else {
    session.spare_frames();
  }

  Document* document = &session.document();
  connect(document, &Document::replaced, this, [this] {
    frame_.reset();
    cancel_tool();
    fit();
  });
  connect(document, &Document::edited, this,
          [this, document] { document->scene()->domain.box() == viewport_.domain() ? redraw() : fit(); });
  connect(document, &Document::selection_changed, this, &FieldView::redraw);
  connect(&session, &Session::status_changed, this, &FieldView::report_pointer);
  connect(&session, &Session::frame_arrived, this, [this](const std::shared_ptr<const Frame>& frame) {
    frame_ = frame;
    redraw();
  });
}

Figure FieldView::figure() const {
  Figure blank{viewport_, theme_of(palette()), subject_.component};
  blank.pixel_ratio = devicePixelRatioF();
  blank.font_family = font().family().toStdString();
  return frame_ ? frame_->in(blank) : blank;
}

Sheet FieldView::sheet() {
  const Figure shown = figure();
  const Document& document = session_.document();
  session_.attempt([&] { overlay_.update(shown, document.scene(), document.selection()); });
  return {shown, frame_, overlay_.bitmap()};
}

void FieldView::redraw() { surface_ != nullptr ? surface_->update() : update(); }

void FieldView::aim() {
  session_.run().aim({subject_, patch_for(figure(), session_.status().summary.cell)});
  redraw();
}

void FieldView::set_tool(std::shared_ptr<Tool> tool) {
  finish_tool();
  tool_ = std::move(tool);
}

void FieldView::cancel_tool() {
  if (std::exchange(tool_is_at_work_, false)) tool_->cancel();
}

void FieldView::finish_tool() {
  if (std::exchange(tool_is_at_work_, false)) session_.attempt([this] { tool_->finish(); });
}

void FieldView::set_subject(Subject subject) {
  if (subject.quantity != subject_.quantity || subject.component != subject_.component) subject.limit.reset();
  if (std::exchange(subject_, subject) != subject) aim();
  Q_EMIT subject_changed();
}

void FieldView::zoom(double factor) {
  viewport_.zoom(factor, viewport_.frame().center());
  aim();
}

void FieldView::fit() {
  viewport_ = Viewport(session_.document().scene()->domain.box(), viewport_.page());
  aim();
}

void FieldView::report_pointer() {
  const bool on_field = frame_ && pointer_ && viewport_.frame().contains(*pointer_);
  Q_EMIT pointed(
      on_field ? qt(readout(frame_->picture, Snap(viewport_, false).inside(viewport_.to_place(*pointer_)),
                            frame_->legend))
               : "");
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
  if (surface_ != nullptr) return;
  const Sheet shown = sheet();
  const Picture nothing;
  QPainter painter(this);
  painter.drawImage(rect(), image_over(field_layer(shown.figure, frame_ ? frame_->picture : nothing)));
  painter.drawImage(rect(), image_over(*shown.overlay));
}

void FieldView::resizeEvent(QResizeEvent* /*event*/) {
  if (surface_ != nullptr) surface_->setGeometry(rect());
  viewport_.resize({1.0 * width(), 1.0 * height()});
  aim();
}

void FieldView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) redraw();
  QWidget::changeEvent(event);
}

Pointer FieldView::pointer_of(const QMouseEvent* event) {
  return {viewport_, pixel_of(event), snapping_,
          event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
}

std::optional<ObjectRef> FieldView::object_under(const QMouseEvent* event) {
  std::optional<ObjectRef> object;
  session_.attempt([&] { object = pick_any(*session_.document().scene(), viewport_, pixel_of(event)); });
  return object;
}

void FieldView::mousePressEvent(QMouseEvent* event) {
  pointer_ = pixel_of(event);
  if (session_.opening()) return;
  if (event->button() == Qt::LeftButton) {
    tool_is_at_work_ = true;
    return session_.attempt([&] { tool_->press(pointer_of(event)); });
  }
  if (tool_is_at_work_) return finish_tool();
  Document& document = session_.document();
  if (const auto object = object_under(event); object && event->button() == Qt::RightButton) {
    if (!std::ranges::contains(document.selection(), *object)) document.select({*object});
    Q_EMIT object_menu_requested(event->globalPosition().toPoint());
  } else {
    panning_ = true;
  }
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
  const Viewport before = viewport_;
  const Vec2 pixel = pixel_of(event);
  if (tool_is_at_work_) {
    session_.attempt([&] { tool_->move(pointer_of(event)); });
  } else if (panning_) {
    viewport_.pan(pixel - pointer_.value_or(pixel));
  } else {
    setCursor(tool_->cursor(pointer_of(event)));
  }
  pointer_ = pixel;
  if (viewport_ != before) aim();
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
  panning_ = false;
  if (event->button() == Qt::LeftButton && tool_is_at_work_) tool_is_at_work_ = !tool_->release();
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (tool_is_at_work_) return finish_tool();
  if (event->button() == Qt::LeftButton && object_under(event)) {
    Q_EMIT object_double_clicked();
  } else {
    mousePressEvent(event);
  }
}

void FieldView::wheelEvent(QWheelEvent* event) {
  const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
  viewport_.zoom(std::pow(kZoomPerNotch, notches), pixel_of(event));
  aim();
}

void FieldView::nudge(Vec2 steps) {
  if (tool_is_at_work_) return;
  Document& document = session_.document();
  const Vec2 offset = Snap(viewport_, snapping_).extent(0) * steps;
  session_.attempt([&] {
    document.change(tr("Move"), [&](Scene& scene) {
      for (const ObjectRef object : document.selection()) shift_object(scene, object, offset);
    });
  });
}

void FieldView::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return finish_tool();
  if (const auto arrow = kArrows.find(event->key()); arrow != kArrows.end())
    return nudge(event->modifiers().testFlag(Qt::ShiftModifier) ? 10 * arrow->second : arrow->second);
  if (event->key() != Qt::Key_Escape) return QWidget::keyPressEvent(event);
  tool_is_at_work_ ? cancel_tool() : session_.document().select({});
}

void FieldView::focusOutEvent(QFocusEvent* /*event*/) { finish_tool(); }

void FieldView::leaveEvent(QEvent* /*event*/) { pointer_.reset(); }

}  // namespace yeewave::gui
