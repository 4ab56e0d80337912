// TOML text as a tree of values.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/scene/statements.hpp"
#include "core/scene/value.hpp"

namespace yeewave {

/// Its values point into it, so it stays where it was made.
struct Document {
  /// Throws InputError.
  Document(std::string_view content, const std::filesystem::path& path);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  std::string file;
  std::filesystem::path folder;
  std::string text;
  std::vector<Statement> statements;
  /// Tables keep the order of the text.
  Value root;
};

struct Provenance::Text {
  std::shared_ptr<const Document> document;
  const Value* table = nullptr;
};

/// Text taken as it stands. Throws InputError if a scene file could not hold it.
Value bare_text(std::string_view text);

/// A value typed by itself, where quotes may be left out: `40mm`, `[1 mm, 2 mm]`. Throws InputError.
Value parse_value(std::string_view text);

/// The absolute form of `path`, taken from `folder`; an empty folder is the current one.
std::filesystem::path anchored(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace yeewave
