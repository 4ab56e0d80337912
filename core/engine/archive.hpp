// The named arrays of a checkpoint. docs/checkpoints.md lists them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace yeewave {

using Arrays = std::map<std::string, std::variant<std::string, std::vector<float>, std::vector<double>>>;

/// Takes a run's state in, or gives it back. One list of calls to keep() serves both ways, so that saving and
/// restoring cannot drift apart. Restoring throws InputError for an array that is missing or of another size.
class Archive {
 public:
  Archive() = default;
  explicit Archive(Arrays arrays) : arrays_(std::move(arrays)), is_restoring_(true) {}

  bool is_restoring() const { return is_restoring_; }
  Arrays release() { return std::move(arrays_); }

  /// The values are moved, in or out.
  template <class Array>
  void hand(const std::string& name, Array& values, std::optional<std::size_t> size = {}) {
    if (!is_restoring_) {
      arrays_[name] = std::move(values);
      return;
    }
    Array* stored = std::get_if<Array>(&arrays_[name]);
    if (stored == nullptr || stored->size() != size.value_or(stored->size())) refuse(name);
    values = std::move(*stored);
  }

  template <class Value>
  void keep(const std::string& name, Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      std::vector<double> number{static_cast<double>(value)};
      hand(name, number, 1);
      if (is_restoring_) value = static_cast<Value>(number[0]);
    } else {
      Value copy = value;
      hand(name, is_restoring_ ? value : copy);
    }
  }

  /// Keeps numbers that follow from the scene. False if those that were stored differ beyond rounding.
  bool agrees(const std::string& name, const std::vector<double>& numbers);

  [[noreturn]] static void refuse(const std::string& name);

 private:
  Arrays arrays_;
  bool is_restoring_ = false;
};

}  // namespace yeewave
