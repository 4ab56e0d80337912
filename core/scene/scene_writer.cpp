#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/scene/decode.hpp"
#include "core/scene/document.hpp"
#include "core/scene/encode.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

bool same_layout(const Value& a, const Value& b) {
  return a.kind == b.kind && std::ranges::equal(a.items, b.items, [](const Value& x, const Value& y) {
           return x.is_scalar() == y.is_scalar();
         });
}

/// `now`, with each part that still equals its like in `before` replaced by what was `typed` for it. Keys
/// keep their typed order, and new ones follow.
Value respelt(const Value& now, const Value& before, const Value& typed) {
  if (now == before) return typed;
  Value result = now;
  result.is_default = false;
  if (now.kind == Value::Kind::list && same_layout(now, before) && same_layout(before, typed)) {
    for (std::size_t n = 0; n < now.items.size(); ++n)
      result.items[n] = respelt(now.items[n], before.items[n], typed.items[n]);
  } else if (now.kind == Value::Kind::table) {
    const auto rank = [&](const Value& entry) {
      const Value* old = typed.find(entry.key);
      return old == nullptr ? std::ssize(typed.items) : old - typed.items.data();
    };
    for (Value& entry : result.items) {
      const Value* was = before.find(entry.key);
      const Value* old = typed.find(entry.key);
      if (was != nullptr && old != nullptr) entry = respelt(entry, *was, *old);
    }
    std::ranges::stable_sort(result.items, [&](const Value& a, const Value& b) { return rank(a) < rank(b); });
  }
  return result;
}

class Writer {
 public:
  std::string write(const Scene& scene, const std::filesystem::path& folder) {
    const Provenance::Text* origin = scene.provenance.text.get();
    const Value* root = origin != nullptr ? origin->table : nullptr;
    document_ = origin != nullptr ? origin->document.get() : nullptr;
    line(fmt::format("format = {}", limits::kFormat), root != nullptr ? root->find("format") : nullptr);
    object("[domain]", scene.domain);
    if (scene.run != Run{} || scene.run.provenance.text) object("[run]", scene.run);
    for (const Material& material : scene.materials)
      object("[materials." + toml_key(material.name) + "]", material);
    for (Shape shape : scene.shapes) {
      if (!shape.file.empty()) shape.file = shape.file.lexically_proximate(anchored(folder, {}));
      object("[[shapes]]", shape);
    }
    for (const Source& source : scene.sources) object("[[sources]]", source);
    for (const Monitor& monitor : scene.monitors) object("[[monitors]]", monitor);
    if (origin != nullptr) closing_comments(*origin->document);
    return std::move(text_);
  }

 private:
  /// The comments of the statement that a value stands in; none if they have been written already.
  Statement take_comments(const Value* typed) {
    if (typed == nullptr) return {};
    const std::vector<Statement>& all = document_->statements;
    const Statement& statement =
        *std::prev(std::ranges::upper_bound(all, typed->place.line, {}, &Statement::line));
    return written_.insert(&statement).second ? statement : Statement{};
  }

  /// Comments whose statement is gone, or has been folded into another, get lines of their own.
  void stray_comments(const Value& typed) {
    const Statement comments = take_comments(&typed);
    text_ += comments.above + comments.inside;
    if (!comments.beside.empty()) text_ += comments.beside.substr(comments.beside.find('#')) + '\n';
  }

  void stray_comments_within(const Value& typed) {
    for (const Value& item : typed.items) {
      stray_comments(item);
      stray_comments_within(item);
    }
  }

  void line(const std::string& statement, const Value* typed, bool holds_its_comments = false) {
    const Statement comments = take_comments(typed);
    text_ +=
        comments.above + (holds_its_comments ? "" : comments.inside) + statement + comments.beside + '\n';
  }

  template <class Object>
  void object(const std::string& header, const Object& object) {
    Value table = encode_object(object);
    const Value* typed = nullptr;
    if (const auto& origin = object.provenance.text) {
      document_ = origin->document.get();
      typed = origin->table;
      table = respelt(table, encode_object(decode_object<Object>(*typed, header)), *typed);
    }
    write_table(header, table, typed);
  }

  void write_table(const std::string& header, const Value& table, const Value* typed) {
    text_ += '\n';
    line(header, typed);
    for (const Value& entry : table.items) {
      if (entry.is_default) continue;
      const Value* old = typed != nullptr ? typed->find(entry.key) : nullptr;
      line(toml_key(entry.key) + " = " + toml_text(entry), old, !entry.spelling.empty());
      if (old != nullptr) stray_comments_within(*old);
    }
    if (typed != nullptr) stray_comments_within(*typed);
  }

  void closing_comments(const Document& document) {
    document_ = &document;
    // A bare [materials] header belongs to no object.
    const Value* section = document.root.find("materials");
    if (section != nullptr &&
        (section->items.empty() || section->items.front().place.line != section->place.line)) {
      stray_comments(*section);
    }
    if (const std::string& last = document.statements.back().above; !last.empty()) text_ += '\n' + last;
  }

  std::string text_;
  /// The one that the object being written came from.
  const Document* document_ = nullptr;
  std::unordered_set<const Statement*> written_;
};

}  // namespace

std::string to_toml(const Scene& scene, const std::filesystem::path& folder) {
  return Writer().write(scene, folder);
}

}  // namespace yeewave
