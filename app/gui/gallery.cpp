#include "app/gui/gallery.hpp"

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QVBoxLayout>

#include "app/gui/look/images.hpp"
#include "app/gui/look/labels.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/text.hpp"
#include "core/live/film.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave::gui {
namespace {

constexpr QSize kThumbnail{164, 108};

/// The comment that heads a scene: its title, then what to look at.
QStringList heading(const QString& text) {
  QStringList lines;
  for (const QString& line : text.split('\n')) {
    if (!line.startsWith("# ")) break;
    lines << line.mid(2);
  }
  return lines;
}

}  // namespace

Gallery::Gallery(const DeviceSource& devices, QWidget* parent) : QDialog(parent), list_(new QListWidget) {
  setWindowTitle(tr("Gallery"));
  resize(QSize(1180, 560).boundedTo(parent->size()));
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setIconSize(kThumbnail);
  list_->setWordWrap(true);
  QLabel* about = paragraph("");
  about->setMinimumHeight(2 * fontMetrics().height());
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
  auto* column = new QVBoxLayout(this);
  column->addWidget(list_);
  column->addWidget(about);
  column->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(list_, &QListWidget::itemActivated, this, &QDialog::accept);
  connect(list_, &QListWidget::currentItemChanged, about, [about](const QListWidgetItem* item) {
    about->setText(item->data(Qt::AccessibleDescriptionRole).toString());
  });

  painter_.setMaxThreadCount(1);
  const qreal ratio = devicePixelRatioF();
  const Theme theme = theme_of(palette());
  QPixmap blank(kThumbnail);
  blank.fill(palette().color(QPalette::Window));
  for (const QString& name : QDir(":/resources/scenes").entryList()) {
    const QByteArray text = resource("resources/scenes/" + name);
    const QStringList lines = heading(text);
    auto* item = new QListWidgetItem(blank, lines.value(0), list_);
    item->setSizeHint(kThumbnail + QSize(22, 14 + 2 * fontMetrics().height()));
    item->setData(Qt::UserRole, name);
    item->setData(Qt::AccessibleDescriptionRole, lines.mid(1).join(' '));
    painter_.start([this, devices, text, theme, ratio, item] {
      try {
        const Vec2 size{ratio * kThumbnail.width(), ratio * kThumbnail.height()};
        const Bitmap bitmap = thumbnail(parse_scene(text.toStdString()), devices, theme, size);
        // Padded to one size, so that the titles stand in line.
        QImage image = image_over(bitmap).copy((bitmap.width - size.x) / 2, (bitmap.height - size.y) / 2,
                                               size.x, size.y);
        image.setDevicePixelRatio(ratio);
        QMetaObject::invokeMethod(this, [item, image] { item->setIcon(QPixmap::fromImage(image)); });
      } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this,
                                  [item, reason = sentence(error.what())] { item->setToolTip(reason); });
      }
    });
  }
  list_->sortItems();
  list_->setCurrentRow(0);
}

Gallery::~Gallery() {
  painter_.clear();
  list_->disconnect();
}

QString Gallery::chosen() const { return list_->currentItem()->data(Qt::UserRole).toString(); }

}  // namespace yeewave::gui
