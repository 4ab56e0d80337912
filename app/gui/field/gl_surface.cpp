#include "app/gui/field/gl_surface.hpp"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <QRegularExpression>

namespace yeewave::gui {
namespace {

using Texture = QOpenGLTexture;

/// Makes room for an image of this size, unless there is already.
void reserve(Texture& texture, Texture::TextureFormat format, Texture::Filter filter, int width, int height) {
  if (texture.isCreated() && texture.width() == width && texture.height() == height) return;
  texture.destroy();
  texture.setFormat(format);
  texture.setSize(width, height);
  texture.setMinMagFilters(filter, filter);
  texture.setWrapMode(Texture::ClampToEdge);
  texture.allocateStorage();
}

void upload(Texture& texture, const Colour* pixels, int width, int height) {
  reserve(texture, Texture::RGBA8_UNorm, Texture::Nearest, width, height);
  texture.setData(Texture::BGRA, Texture::UInt32_RGBA8_Rev, pixels);
}

void upload(Texture& texture, const Picture& picture) {
  reserve(texture, Texture::R32F, Texture::Linear, picture.width, picture.height);
  texture.setData(Texture::Red, Texture::Float32, picture.values.data());
}

QVector4D share_of_page(const Box& pixels, Vec2 page) {
  return {static_cast<float>(pixels.low.x / page.x), static_cast<float>(pixels.low.y / page.y),
          static_cast<float>(pixels.high.x / page.x), static_cast<float>(pixels.high.y / page.y)};
}

bool has_gpu(QOpenGLContext& context) {
  QOffscreenSurface surface;
  surface.setFormat(context.format());
  surface.create();
  if (!context.makeCurrent(&surface)) return false;
  const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
  context.doneCurrent();
  return !renderer.contains(QRegularExpression("llvmpipe|softpipe|Software"));
}

}  // namespace

struct GlSurface::Resources {
  QOpenGLShaderProgram program;
  QOpenGLVertexArrayObject vertices;
  Texture field{Texture::Target2D};
  Texture colour_map{Texture::Target2D};
  Texture overlay{Texture::Target2D};
  /// What the textures hold.
  std::shared_ptr<const Frame> frame;
  std::shared_ptr<const Bitmap> bitmap;
  const ColourMap* map = nullptr;

  void load(const Sheet& sheet) {
    if (sheet.frame && std::exchange(frame, sheet.frame) != sheet.frame) upload(field, frame->picture);
    if (std::exchange(bitmap, sheet.overlay) != sheet.overlay) {
      upload(overlay, bitmap->pixels.data(), bitmap->width, bitmap->height);
    }
    const ColourMap* wanted = &yeewave::colour_map(sheet.figure.theme);
    if (std::exchange(map, wanted) != wanted) upload(colour_map, map->data(), map->size(), 1);
  }

  void bind(const char* name, Texture& texture, int unit) {
    if (texture.isCreated()) texture.bind(unit, Texture::ResetTextureUnit);
    program.setUniformValue(name, unit);
  }
};

bool GlSurface::request_opengl(bool needs_gpu) {
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  QOpenGLContext context;
  context.setFormat(format);
  if (!context.create() || context.isOpenGLES() || context.format().version() < format.version())
    return false;
  if (needs_gpu && !has_gpu(context)) return false;
  QSurfaceFormat::setDefaultFormat(format);
  return true;
}

GlSurface::GlSurface(std::function<Sheet()> sheet, QWidget* parent)
    : QOpenGLWidget(parent), sheet_(std::move(sheet)) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
}

GlSurface::~GlSurface() {
  if (context() != nullptr) context()->disconnect(this);
  release_resources();
}

void GlSurface::release_resources() {
  makeCurrent();
  resources_.reset();
  doneCurrent();
}

void GlSurface::initializeGL() {
  connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlSurface::release_resources);
  resources_ = std::make_unique<Resources>();
  QOpenGLShaderProgram& program = resources_->program;
  if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/field.vert") ||
      !program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/field.frag") || !program.link() ||
      !resources_->vertices.create()) {
    Q_EMIT failed(program.log());
    resources_.reset();
  }
}

void GlSurface::paintGL() {
  if (!resources_) return;
  Resources& gl = *resources_;
  const Sheet sheet = sheet_();
  gl.load(sheet);

  const Viewport& viewport = sheet.figure.viewport;
  const QColor page(inks(sheet.figure.theme).page);
  gl.program.bind();
  gl.bind("field", gl.field, 0);
  gl.bind("colour_map", gl.colour_map, 1);
  gl.bind("overlay", gl.overlay, 2);
  gl.program.setUniformValue("gain", static_cast<float>(1 / sheet.figure.limit));
  gl.program.setUniformValue("page_colour", page.redF(), page.greenF(), page.blueF());
  gl.program.setUniformValue("frame",
                             sheet.frame ? share_of_page(viewport.frame(), viewport.page()) : QVector4D());
  if (sheet.frame) {
    gl.program.setUniformValue(
        "extent", share_of_page(viewport.to_pixels(sheet.frame->picture.extent), viewport.page()));
  }
  const QOpenGLVertexArrayObject::Binder bound(&gl.vertices);
  context()->functions()->glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace yeewave::gui
