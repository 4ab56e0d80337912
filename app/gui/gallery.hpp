#pragma once

#include <QDialog>
#include <QThreadPool>

#include "core/live/device_source.hpp"

class QListWidget;

namespace yeewave::gui {

/// Offers the built-in scenes. Their thumbnails are simulated in the background while it is open.
class Gallery : public QDialog {
 public:
  Gallery(const DeviceSource& devices, QWidget* parent);
  ~Gallery() override;

  /// The name of a file in resources/scenes/.
  QString chosen() const;

 private:
  QListWidget* list_;
  QThreadPool painter_;
};

}  // namespace yeewave::gui
