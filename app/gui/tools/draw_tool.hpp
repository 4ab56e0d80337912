#pragma once

#include "app/gui/tools/select_tool.hpp"
#include "core/live/sketch.hpp"

namespace yeewave::gui {

/// Draws one kind of object, which acts on the wave from its first moment. On a handle, a source or a monitor
/// it works as the select tool does.
class DrawTool : public SelectTool {
 public:
  DrawTool(Document& document, const Motif& motif, QString noun);

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  bool release() override;
  void finish() override;
  void cancel() override;
  Qt::CursorShape cursor(const Pointer& pointer) const override;
  QString hint() const override;

 private:
  bool would_select(const Pointer& pointer) const;
  void draw(const std::vector<Vec2>& places);

  Motif motif_;
  Stroke stroke_;
  QString noun_;
  /// Set while it draws.
  std::optional<Snap> snap_;
  /// The places that are settled; the pointer's is not yet among them.
  std::vector<Vec2> places_;
  bool has_moved_ = false;
  /// What a click selects, if it does not become a drag.
  std::optional<ObjectRef> under_;
};

}  // namespace yeewave::gui
