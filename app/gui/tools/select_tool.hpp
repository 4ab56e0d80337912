#pragma once

#include "app/gui/document.hpp"
#include "app/gui/tools/tool.hpp"

namespace yeewave::gui {

/// A click that wobbles by less than this moves nothing.
inline constexpr double kSlackPixels = 3;

/// Selects and moves what is under the pointer, or drags its handle. Where there is nothing, it pans.
class SelectTool : public Tool {
 public:
  explicit SelectTool(Document& document) : document_(document) {}

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  bool release() override;
  void finish() override { document_.end_gesture(); }
  void cancel() override { document_.cancel_gesture(); }
  Qt::CursorShape cursor(const Pointer& pointer) const override;
  QString hint() const override;

 protected:
  Document& document() const { return document_; }
  std::optional<std::size_t> handle_under(const Pointer& pointer) const;

 private:
  void shift_held(Scene& scene, const Pointer& pointer) const;

  Document& document_;
  Vec2 last_pixel_;
  Vec2 pressed_place_;
  /// The one under the pointer is first.
  Selection held_;
  std::optional<std::size_t> handle_;
  bool moving_ = false;
  bool extending_ = false;
};

}  // namespace yeewave::gui
