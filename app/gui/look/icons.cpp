#include "app/gui/look/icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include "app/gui/text.hpp"

namespace yeewave::gui {
namespace {

class TintedSvg : public QIconEngine {
 public:
  explicit TintedSvg(QByteArray svg) : svg_(std::move(svg)) {}

  QIconEngine* clone() const override { return new TintedSvg(svg_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    const QColor colour =
        QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                         state == QIcon::On ? QPalette::Highlight : QPalette::Text);
    QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap result(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    paint(&painter, result.rect(), mode, state);
    return result;
  }

 private:
  QByteArray svg_;
};

}  // namespace

QIcon icon(const QString& name) { return QIcon(new TintedSvg(resource("resources/icons/" + name + ".svg"))); }

}  // namespace yeewave::gui
