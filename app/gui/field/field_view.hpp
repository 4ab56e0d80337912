#pragma once

#include <QWidget>

#include "app/gui/field/overlay.hpp"
#include "app/gui/field/sheet.hpp"
#include "app/gui/session.hpp"
#include "app/gui/tools/tool.hpp"

namespace yeewave::gui {

class GlSurface;

/// Where OpenGL has no GPU behind it, drawing without it is three times as quick.
enum class Drawing { quickest, opengl_if_present, no_opengl };

/// The live field. It zooms and pans by itself, and hands the left button to a tool.
class FieldView : public QWidget {
  Q_OBJECT

 public:
  FieldView(Session& session, Drawing drawing);

  const Viewport& viewport() const { return viewport_; }
  const std::shared_ptr<const Frame>& frame() const { return frame_; }
  const Subject& subject() const { return subject_; }
  Figure figure() const;

  void set_tool(std::shared_ptr<Tool> tool);
  void set_snapping(bool snapping) { snapping_ = snapping; }
  /// Another quantity or component frees the scale.
  void set_subject(Subject subject);
  void zoom(double factor);
  void fit();

 Q_SIGNALS:
  /// The place under the pointer and the field there; empty when it is off the field.
  void pointed(const QString& readout);
  void subject_changed();
  void object_double_clicked();
  void object_menu_requested(const QPoint& global);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  Sheet sheet();
  void redraw();
  /// Tells the run what is on show.
  void aim();
  void cancel_tool();
  void finish_tool();
  /// Moves the selection by steps of the snapping grid.
  void nudge(Vec2 steps);
  Pointer pointer_of(const QMouseEvent* event);
  std::optional<ObjectRef> object_under(const QMouseEvent* event);
  void report_pointer();

  Session& session_;
  Viewport viewport_;
  Subject subject_;
  std::shared_ptr<const Frame> frame_;
  Overlay overlay_;
  GlSurface* surface_ = nullptr;
  std::shared_ptr<Tool> tool_;
  bool tool_is_at_work_ = false;
  bool snapping_ = true;
  bool panning_ = false;
  std::optional<Vec2> pointer_;
};

}  // namespace yeewave::gui
