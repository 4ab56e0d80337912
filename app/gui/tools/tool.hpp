#pragma once

#include <QString>

#include "core/view/snap.hpp"

namespace yeewave::gui {

struct Pointer {
  Viewport& viewport;
  Vec2 pixel;
  bool snaps = false;
  /// Shift or Ctrl is held.
  bool extends = false;

  Vec2 place() const { return viewport.to_place(pixel); }
  Snap snap() const { return {viewport, snaps}; }
};

/// What the left button does in the field view. A press begins its work, and it then hears of every move
/// until that is over. An edit that is refused throws.
class Tool {
 public:
  virtual ~Tool() = default;

  virtual void press(const Pointer& pointer) = 0;
  virtual void move(const Pointer& pointer) = 0;
  /// False if the work goes on with another press.
  virtual bool release() = 0;
  /// Ends the work, and keeps what it has made.
  virtual void finish() = 0;
  /// Takes the work back.
  virtual void cancel() = 0;

  virtual Qt::CursorShape cursor(const Pointer& pointer) const = 0;
  /// How to use it, in a line.
  virtual QString hint() const = 0;
};

}  // namespace yeewave::gui
