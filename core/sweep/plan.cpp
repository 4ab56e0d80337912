#include "core/sweep/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <numeric>

#include "core/engine/memory.hpp"
#include "core/model/resolution.hpp"
#include "core/scene/errors.hpp"
#include "core/scene/scene_file.hpp"

namespace yeewave {
namespace {

template <class Action>
auto naming_case(const SweepPlan& sweep, std::size_t index, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, in {}", error.what(), sweep.label(index)));
  }
}

}  // namespace

SweepPlan::SweepPlan(Scene scene, const std::vector<Variation>& variations, Combine combine,
                     const std::function<DevicePtr(const Summary&)>& device_for)
    : base_(std::move(scene)), table_(tabulate(base_, variations, combine)) {
  std::optional<double> finest;
  for (std::size_t n = 0; n < size(); ++n) {
    naming_case(*this, n, [&] {
      const Scene one = this->scene(n);
      check_case(one, n);
      if (!one.domain.cell) finest = std::min(finest.value_or(Box::kFar), resolution_of(one).cell);
    });
  }
  automatic_cell_ = finest;
  if (device_for) check_room(device_for);
  std::vector<double> cell_counts(size());
  for (std::size_t n = 0; n < size(); ++n) {
    const Resolution resolution = naming_case(*this, n, [&] { return resolution_of(this->scene(n)); });
    dt_ = std::min(dt_, resolution.dt);
    cell_counts[n] = resolution.cell_count;
  }
  largest_ = summarize_largest(cell_counts);
}

/// The file must tell the truth about each key, and have one group for each monitor.
void SweepPlan::check_case(const Scene& scene, std::size_t index) const {
  for (std::size_t k = 0; k + 1 < table_.keys.size(); ++k) {
    const VariedKey& varied = table_.keys[k];
    Scene again = scene;
    set_value(again, varied.key, varied.texts[index]);
    if (again != scene)
      throw InputError(fmt::format("a later key overrides {}; vary one of the two", varied.key));
  }
  const auto is_alike = [](const Monitor& a, const Monitor& b) {
    return a.name == b.name && a.type == b.type;
  };
  if (!std::equal(scene.monitors.begin(), scene.monitors.end(), base_.monitors.begin(), is_alike))
    throw InputError("a monitor's name and type cannot be varied; add a monitor of each type to the scene");
}

void SweepPlan::check_room(const std::function<DevicePtr(const Summary&)>& device_for) const {
  std::vector<Forecast> forecasts;
  forecasts.reserve(size());
  for (std::size_t n = 0; n < size(); ++n)
    forecasts.push_back(naming_case(*this, n, [&] { return forecast(scene(n)); }));
  const auto is_smaller = [](const Forecast& a, const Forecast& b) {
    return a.summary.cell_count() < b.summary.cell_count();
  };
  const Summary& largest = std::ranges::max_element(forecasts, is_smaller)->summary;
  const MemoryBudget budget(device_for(largest)->info(), {.traces = true});
  for (std::size_t n = 0; n < size(); ++n) {
    if (const std::string fault = budget.fault(scene(n), forecasts[n]); !fault.empty())
      throw std::runtime_error(fmt::format("{}: {}", label(n), fault));
  }
}

/// A case that cannot be laid on its grid fails by itself later, unless none can be.
Summary SweepPlan::summarize_largest(const std::vector<double>& cell_counts) const {
  std::vector<std::size_t> order(size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order,
                           [&](std::size_t a, std::size_t b) { return cell_counts[a] > cell_counts[b]; });
  std::exception_ptr first_failure;
  for (const std::size_t n : order) {
    try {
      return naming_case(*this, n, [&] { return summarize(*model(n)); });
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  std::rethrow_exception(first_failure);
}

std::string SweepPlan::label(std::size_t index) const {
  std::vector<std::string> settings;
  settings.reserve(table_.keys.size());
  for (const VariedKey& varied : table_.keys) settings.push_back(varied.key + "=" + varied.texts[index]);
  return fmt::format("case {} ({})", index, fmt::join(settings, ", "));
}

Scene SweepPlan::scene(std::size_t index) const {
  Scene scene = base_;
  for (const VariedKey& varied : table_.keys) set_value(scene, varied.key, varied.texts.at(index));
  if (!scene.domain.cell) scene.domain.cell = automatic_cell_;
  return scene;
}

std::shared_ptr<const Model> SweepPlan::model(std::size_t index) const {
  return build_model(scene(index), dt_);
}

}  // namespace yeewave
