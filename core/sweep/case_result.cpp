#include "core/sweep/case_result.hpp"

#include <cstring>
#include <stdexcept>
#include <tuple>

namespace yeewave {
namespace {

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

auto members(Is<Dataset> auto& d) {
  return std::tie(d.name, d.units, d.axes, d.shape, d.values, d.is_complex);
}
auto members(Is<MonitorResult> auto& m) { return std::tie(m.name, m.type, m.datasets); }
auto members(Is<CaseResult> auto& c) {
  return std::tie(c.index, c.status, c.error, c.device, c.rank, c.steps, c.seconds, c.results.monitors,
                  c.results.warnings);
}

template <class T>
void put(std::string& bytes, const T& item) {
  if constexpr (std::is_scalar_v<T>) {
    bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
  } else if constexpr (requires { item.size(); }) {
    put(bytes, item.size());
    if constexpr (std::is_scalar_v<typename T::value_type>) {
      bytes.append(reinterpret_cast<const char*>(item.data()), item.size() * sizeof item[0]);
    } else {
      for (const auto& entry : item) put(bytes, entry);
    }
  } else {
    std::apply([&](const auto&... member) { (put(bytes, member), ...); }, members(item));
  }
}

void expect_bytes(std::string_view bytes, std::size_t count) {
  if (count > bytes.size()) throw std::out_of_range("a case's results are cut short");
}

template <class T>
void take(std::string_view& bytes, T& item) {
  if constexpr (std::is_scalar_v<T>) {
    expect_bytes(bytes, sizeof item);
    bytes.copy(reinterpret_cast<char*>(&item), sizeof item);
    bytes.remove_prefix(sizeof item);
  } else if constexpr (requires { item.size(); }) {
    std::size_t size = 0;
    take(bytes, size);
    expect_bytes(bytes, size);
    item.resize(size);
    for (auto& entry : item) take(bytes, entry);
  } else {
    std::apply([&](auto&... member) { (take(bytes, member), ...); }, members(item));
  }
}

}  // namespace

std::string to_bytes(const CaseResult& result) {
  std::string bytes;
  put(bytes, result);
  return bytes;
}

CaseResult case_from_bytes(std::string_view bytes) {
  CaseResult result;
  take(bytes, result);
  return result;
}

}  // namespace yeewave
