// Between Qt's strings and the core's.
#pragma once

#include <QFile>
#include <QRegularExpression>
#include <QString>
#include <filesystem>
#include <string_view>

namespace yeewave::gui {

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), text.size()); }
inline QString qt_path(const std::filesystem::path& path) { return QFile::decodeName(path.string().c_str()); }
inline std::filesystem::path to_path(const QString& name) { return QFile(name).filesystemFileName(); }

/// The core's message as a sentence, without the place in the file: in the window the scene has moved on.
inline QString sentence(std::string_view message) {
  QString text = qt(message).remove(QRegularExpression(R"(^.*?:\d+:\d+: )"));
  if (!text.isEmpty()) text[0] = text[0].toUpper();
  return text.endsWith('.') ? text : text + '.';
}

/// Empty if the file cannot be read.
inline QByteArray contents(const QString& name) {
  QFile file(name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A file built into the program, by its path in the source tree.
inline QByteArray resource(const QString& path) { return contents(":/" + path); }

}  // namespace yeewave::gui
