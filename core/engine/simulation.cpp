#include "core/engine/simulation.hpp"

#include <fmt/format.h>

#include "core/analysis/resonances.hpp"
#include "core/engine/feed.hpp"
#include "core/engine/memory.hpp"
#include "core/engine/pictures.hpp"
#include "core/engine/recorder.hpp"
#include "core/engine/spectra.hpp"
#include "core/engine/state.hpp"
#include "core/model/ending.hpp"
#include "core/scene/scene_file.hpp"
#include "core/scene/units.hpp"

namespace yeewave {
namespace {

/// Multiples of the usual steps to a pass. The budget bounds the values that a batch's ports hold.
constexpr Index kShortestBatch = 48;
constexpr Index kLongestBatch = 960;
constexpr Index kBatchValues = 1 << 22;

MonitorResult probe_result(const Model& model, const Monitor& monitor, Trace trace) {
  const std::size_t count = trace.values[kNode].size();
  MonitorResult result{monitor.name, monitor.type, {{"time", "s", {"time"}, {count}}}};
  for (std::size_t n = 0; n < count; ++n) {
    result.datasets[0].values.push_back(static_cast<double>(trace.first + static_cast<Index>(n)) *
                                        model.grid.dt);
  }
  const Polarization polarization = model.grid.polarization;
  for (const Component c : kComponents) {
    result.datasets.push_back({component_name(polarization, c),
                               component_units(polarization, c),
                               {"time"},
                               {count},
                               std::move(trace.values[place_of(c)])});
  }
  return result;
}

}  // namespace

struct Simulation::Parts {
  Parts(std::shared_ptr<const Model> m, DevicePtr d)
      : model(std::move(m)),
        summary(summarize(*model)),
        device(std::move(d)),
        feed(*model),
        recorder(*model),
        spectra(model),
        backend(opened(*device)) {}

  std::unique_ptr<Backend> opened(const Device& on) const {
    std::unique_ptr<Backend> fresh = on.open(model);
    fresh->replace_ports(feed.injections(), recorder.taps());
    spectra.attach(*fresh);
    return fresh;
  }

  int batch_size() const {
    const Index values =
        1 + std::ssize(feed.injections().sites) + std::ssize(recorder.taps()) + feed.columns();
    return static_cast<int>(
        std::clamp(kBatchValues / values / kShortestBatch * kShortestBatch, kShortestBatch, kLongestBatch));
  }

  void look_ahead() const { backend->look_ahead(feed.preview(step)); }

  /// Calls `visit(monitor's index, trace)` for the monitors of a type.
  template <class Visit>
  void for_each_trace(MonitorType type, Visit visit) const {
    std::optional<std::vector<float>> ahead;
    for (std::size_t n = 0; n < model->probes.size(); ++n) {
      const std::size_t monitor = model->probes[n].monitor;
      if (model->scene.monitors[monitor].type != type) continue;
      if (!ahead) {
        look_ahead();
        ahead = backend->samples();
      }
      visit(monitor, recorder.trace(n, *ahead));
    }
  }

  std::shared_ptr<const Model> model;
  Summary summary;
  DevicePtr device;
  Feed feed;
  Recorder recorder;
  Spectra spectra;
  std::unique_ptr<Backend> backend;
  Index step = 0;
  /// The step of the last edit that changed the field.
  Index changed = 0;
  std::optional<Index> trace_limit;
};

Simulation::Simulation(std::shared_ptr<const Model> model, DevicePtr device)
    : parts_(std::make_unique<Parts>(std::move(model), std::move(device))) {}
Simulation::Simulation(const Scene& scene, DevicePtr device)
    : Simulation(build_model(scene), std::move(device)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

const Scene& Simulation::scene() const { return parts_->model->scene; }
const std::shared_ptr<const Model>& Simulation::model() const { return parts_->model; }
const Summary& Simulation::summary() const { return parts_->summary; }
const DevicePtr& Simulation::device() const { return parts_->device; }
std::int64_t Simulation::step() const { return parts_->step; }
double Simulation::time() const { return static_cast<double>(parts_->step) * parts_->model->grid.dt; }

void Simulation::advance(std::int64_t steps) {
  Parts& p = *parts_;
  // While the device takes a batch, the host records the last one's samples and fills the next one's table.
  int running = 0;
  const auto collect_and = [&](const auto& start) {
    const std::vector<float> samples = running > 0 ? p.backend->samples() : std::vector<float>{};
    start();
    if (running > 0) p.recorder.record(samples, running);
    running = 0;
  };
  for (const Index end = p.step + steps; p.step < end; p.step += running) {
    if (p.feed.drop_silent(*p.model, p.step))
      collect_and([&] { p.backend->replace_ports(p.feed.injections(), p.recorder.taps()); });
    p.spectra.reach(*p.backend, p.step);
    const int batch =
        static_cast<int>(std::min<Index>({p.batch_size(), p.spectra.room(p.step), end - p.step}));
    const std::vector<float> table = p.feed.table(p.step, batch);
    const Sampling sampling = p.spectra.sampling(p.step, batch);
    collect_and([&] { p.backend->advance(batch, table, sampling); });
    running = batch;
  }
  collect_and([] {});
  p.spectra.reach(*p.backend, p.step);
}

void Simulation::reset() {
  Parts& p = *parts_;
  p.feed = Feed(*p.model);
  p.recorder = Recorder(*p.model);
  if (p.trace_limit) p.recorder.keep_at_most(*p.trace_limit);
  p.spectra = Spectra(p.model);
  p.step = p.changed = 0;
  p.backend->replace_ports(p.feed.injections(), p.recorder.taps());
  p.backend->load({});
}

void Simulation::move_to(DevicePtr device) {
  Parts& p = *parts_;
  std::unique_ptr<Backend> backend = p.opened(*device);
  backend->load({p.backend->values(), p.backend->sums()});
  p.backend = std::move(backend);
  p.device = std::move(device);
}

Edit Simulation::edit(const Scene& scene) {
  Parts& p = *parts_;
  const MemoryBudget budget(p.device->info(), {});
  if (scene.domain != p.model->scene.domain || scene.monitors != p.model->scene.monitors) {
    check_scene(scene);
    const bool holds_still = !p.model->scene.domain.cell && scene.domain.size == p.model->scene.domain.size;
    budget.check(scene, holds_still && !scene.domain.cell ? forecast(scene, p.model->cell) : forecast(scene));
  }
  std::shared_ptr<const Model> model = rebuild_model(scene, *p.model);
  budget.check(*model);
  if (model->grid != p.model->grid) {
    const std::optional<Index> limit = p.trace_limit;
    parts_ = std::make_unique<Parts>(std::move(model), p.device);
    if (limit) limit_traces(*limit);
    return Edit::restarted;
  }
  Summary summary = summarize(*model);
  Feed feed(*model, p.feed, p.step);
  Recorder recorder(*model, p.recorder, p.step);
  if (states_agree(*p.model, *model)) {
    p.backend->replace_model(model);
  } else {
    const State state{carried_over(p.backend->values(), *p.model, *model), p.backend->sums()};
    p.backend->replace_model(model);
    p.backend->load(state);
  }
  p.backend->replace_ports(feed.injections(), recorder.taps());
  p.spectra.edit(*p.backend, model, p.step, feed.common_start());
  if (!has_same_field(*p.model, *model)) p.changed = p.step;
  p.model = std::move(model);
  p.summary = std::move(summary);
  p.feed = std::move(feed);
  p.recorder = std::move(recorder);
  return Edit::kept_field;
}

void Simulation::limit_traces(std::int64_t steps) {
  parts_->trace_limit = steps;
  parts_->recorder.keep_at_most(steps);
}

void Simulation::fill_with_noise() { parts_->backend->load({noise_for(*parts_->model)}); }

void Simulation::keep(Archive& archive) {
  Parts& p = *parts_;
  const Model& model = *p.model;
  const auto& [x, y] = model.grid.axes;
  if (!archive.agrees("grid", {1.0 * x.cells, 1.0 * y.cells, model.grid.dt, model.unit}))
    Archive::refuse("grid");
  archive.keep("step", p.step);
  p.feed.keep(archive);
  p.recorder.keep(archive, p.step);
  State state{archive.is_restoring() ? std::vector<float>{} : p.backend->values(), p.backend->sums()};
  archive.hand("state", state.values, model.layout.size);
  p.spectra.keep(archive, p.step, state.sums);
  if (archive.is_restoring()) p.backend->load(state);
}

Norms Simulation::norms() {
  const Model& model = *parts_->model;
  const auto [energy, peak] = parts_->backend->energy_and_peak();
  if (!std::isfinite(energy)) {
    const Vec2 place = worst_position(parts_->backend->values(), model);
    throw std::runtime_error(
        fmt::format("the field diverged by step {} ({}), around ({}, {}); try a smaller `cell`, or keep "
                    "dispersive materials there out of the absorber",
                    step(), format_quantity(time(), Unit::second), format_quantity(place.x, Unit::metre),
                    format_quantity(place.y, Unit::metre)));
  }
  return {energy * model.grid.energy_scale() * model.unit * model.unit, peak * model.unit};
}

Picture Simulation::picture(Component component, const Box& region, int width, int height) {
  if (component != Component::z) parts_->look_ahead();
  Picture picture =
      take_picture(*parts_->backend, *model(), component, window_on(*model(), region, width, height));
  picture.time = time();
  return picture;
}

void Simulation::blend(const Box& region, int width, int height, double weight) {
  parts_->look_ahead();
  parts_->backend->blend(window_on(*model(), region, width, height), static_cast<float>(weight));
}

MeanField Simulation::mean_field(const Box& region, int width, int height) {
  const Window window = window_on(*model(), region, width, height);
  std::vector<float> means = parts_->backend->means(window);
  if (means.empty()) {
    blend(region, width, height, 1);
    means = parts_->backend->means(window);
  }
  MeanField field = mean_field_of(means, *model(), window);
  field.square.time = time();
  return field;
}

Snapshot Simulation::snapshot() {
  parts_->look_ahead();
  Snapshot snapshot = take_snapshot(*parts_->backend, *parts_->model);
  snapshot.time = time();
  return snapshot;
}

Results Simulation::results() {
  Parts& p = *parts_;
  const Model& model = *p.model;
  Results results{std::vector<MonitorResult>(model.scene.monitors.size())};
  p.spectra.report(*p.backend, p.step, results);
  p.for_each_trace(MonitorType::probe, [&](std::size_t n, Trace trace) {
    results.monitors[n] = probe_result(model, model.scene.monitors[n], std::move(trace));
  });
  p.for_each_trace(MonitorType::resonances, [&](std::size_t n, const Trace& trace) {
    const Index free_from = std::max(p.changed, p.feed.latest_start() + ending_of(model).sources_settle);
    results.monitors[n] = resonances_result(model, model.scene.monitors[n], trace.values[kNode],
                                            free_from - trace.first, results.warnings);
  });
  return results;
}

Results Simulation::probe_results() {
  Results results;
  parts_->for_each_trace(MonitorType::probe, [&](std::size_t n, Trace trace) {
    results.monitors.push_back(probe_result(*model(), scene().monitors[n], std::move(trace)));
  });
  return results;
}

bool Simulation::spectra_are_steady() const { return parts_->spectra.is_steady(); }

}  // namespace yeewave
