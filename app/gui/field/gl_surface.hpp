#pragma once

#include <QOpenGLWidget>
#include <functional>

#include "app/gui/field/sheet.hpp"

namespace yeewave::gui {

/// Shows a sheet through the shaders in shaders/: the field goes up as floats and is coloured on the GPU.
class GlSurface : public QOpenGLWidget {
  Q_OBJECT

 public:
  /// Asks for OpenGL 3.3 for every later window, and says whether the display has it.
  static bool request_opengl(bool needs_gpu);

  GlSurface(std::function<Sheet()> sheet, QWidget* parent);
  ~GlSurface() override;

 Q_SIGNALS:
  void failed(const QString& reason);

 protected:
  void initializeGL() override;
  void paintGL() override;

 private:
  struct Resources;

  void release_resources();

  std::function<Sheet()> sheet_;
  std::unique_ptr<Resources> resources_;
};

}  // namespace yeewave::gui
