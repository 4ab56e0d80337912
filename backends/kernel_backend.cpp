#include "backends/kernel_backend.hpp"

#include "backends/device_memory.hpp"
#include "backends/plan.hpp"

namespace yeewave {
namespace {

Job job_on(const Window& window) {
  return {.items = Index{window.pixels(0)} * window.pixels(1),
          .from = {window.from[0], window.from[1]},
          .to = {window.to[0], window.to[1]},
          .stride = window.stride};
}

class KernelBackend final : public Backend {
 public:
  KernelBackend(std::unique_ptr<Compute> compute, std::shared_ptr<const Model> model, const Tuning& tuning)
      : compute_(std::move(compute)), memory_(*compute_), tuning_(tuning) {
    for (int slot = 0; slot < kSlots; ++slot) memory_.reserve(static_cast<Slot>(slot), 0);
    memory_.clear(kIn, model->layout.size);
    memory_.clear(kOut, model->layout.size);
    upload_model(std::move(model));
  }

  void replace_model(std::shared_ptr<const Model> model) override {
    const bool has_new_cells = model->cells != model_->cells;
    if (has_new_cells && (model->cells->pole_state_pages > 0 || model_->cells->pole_state_pages > 0)) {
      std::vector<float> kept = memory_.get(kIn, model->layout.poles);
      kept.resize(model->layout.size);
      memory_.reserve(kOut, model->layout.size);
      memory_.put(kIn, kept);
    }
    upload_model(std::move(model));
    if (has_new_cells) clear_metal();
  }

  void replace_ports(const Injections& injections, const std::vector<Site>& taps) override {
    memory_.put(kSiteSummands, injections.starts);
    memory_.put(kSummands, injections.summands);
    if (injections.sites != injected_ || taps != taps_) plan_.reset();
    injected_ = injections.sites;
    taps_ = taps;
  }

  void replace_spectra(const std::vector<SpectrumRequest>& requests) override {
    const Layout& layout = model_->layout;
    std::vector<Index> sites;
    spectra_.clear();
    sum_count_ = 0;
    int frequencies = 0;
    for (const SpectrumRequest& request : requests) {
      spectra_.push_back({.items = request.frequencies * std::ssize(request.sites),
                          .first_site = static_cast<int>(sites.size()),
                          .sites = static_cast<int>(request.sites.size()),
                          .first_frequency = frequencies,
                          .frequencies = request.frequencies,
                          .first_sum = sum_count_});
      for (const Site& s : request.sites)
        sites.push_back(s.place * layout.plane + Index{s.row} * layout.extent[0] + s.column);
      frequencies += request.frequencies;
      sum_count_ += 2 * spectra_.back().items;
    }
    gathered_sites_ = std::ssize(sites);
    memory_.put(kSpectrumSites, sites);
    memory_.clear(kSums, sum_count_);
  }

  void advance(int steps, std::span<const float> table, const Sampling& sampling) override {
    begin_batch(steps, table);
    const Index samples = std::ssize(sampling.after);
    if (samples > 0) {
      memory_.reserve(kGathered, samples * gathered_sites_);
      memory_.put(kPhasors, sampling.phasors);
    }
    int done = 0;
    for (int sample = 0; sample <= samples; ++sample) {
      const int stop = sample < samples ? sampling.after[sample] : steps;
      walk(done, stop - done);
      done = stop;
      if (sample < samples) launch(kGather, {.items = gathered_sites_, .first_step = sample});
    }
    for (Job job : spectra_) {
      job.steps = static_cast<int>(samples);
      job.batch = static_cast<int>(gathered_sites_);
      if (!is_gpu()) job.items = (job.sites + kRun - 1) / kRun;
      if (samples > 0) launch(is_gpu() ? kTransform : kTransformRun, job);
    }
  }

  void look_ahead(std::span<const float> table) override {
    begin_batch(1, table);
    launch_passes(0, 1, 1);
  }

  std::vector<float> samples() override { return memory_.get(kSamples, std::ssize(taps_) * batch_); }

  std::vector<float> picture(int place, const Window& window) override {
    Job job = job_on(window);
    job.place = place;
    memory_.reserve(kReport, job.items);
    launch(kReducePicture, job);
    return memory_.get(kReport, job.items);
  }

  void blend(const Window& window, float weight) override {
    Job job = job_on(window);
    job.weight = blended_ == window ? weight : 1;
    if (blended_ != window) memory_.clear(kMeans, 3 * job.items);
    blended_ = window;
    launch(kBlend, job);
  }

  std::vector<float> means(const Window& window) override {
    return blended_ == window ? memory_.get(kMeans, 3 * job_on(window).items) : std::vector<float>{};
  }

  std::array<double, 2> energy_and_peak() override {
    const Index items = std::clamp<Index>(model_->layout.plane / kPage, 1, 1 << 15);
    memory_.reserve(kReport, 2 * items);
    launch(kReduceNorms, {.items = items});
    const std::vector<float> parts = memory_.get(kReport, 2 * items);
    double energy = 0;
    float peak = 0;
    for (Index n = 0; n < items; ++n) {
      energy += parts[2 * n];
      peak = std::max(peak, parts[2 * n + 1]);
    }
    return {energy, std::sqrt(peak)};
  }

  std::vector<float> values() override { return memory_.get(kIn, model_->layout.size); }
  std::vector<float> sums() override { return memory_.get(kSums, sum_count_); }

  void load(const State& state) override {
    // What a diverged field left in the idle parts of these would spoil the next one.
    memory_.clear(kOut, model_->layout.size);
    memory_.clear(kScratch, 0);
    plan_.reset();
    blended_.reset();
    state.values.empty() ? memory_.clear(kIn, model_->layout.size) : memory_.put(kIn, state.values);
    state.sums.empty() ? memory_.clear(kSums, sum_count_) : memory_.put(kSums, state.sums);
    clear_metal();
  }

 private:
  bool is_gpu() const { return compute_->traits().walker == Walker::gpu; }

  void upload_model(std::shared_ptr<const Model> model) {
    if (!model_ || model->cells != model_->cells) {
      memory_.put(kPages, model->cells->pages);
      memory_.put(kBlocks, model->cells->blocks);
      plan_.reset();
    }
    memory_.put(kLines, model->lines.values);
    memory_.put(kStrips, model->lines.strips);
    model_ = std::move(model);
  }

  void clear_metal() {
    memory_.exchange(kIn, kOut);
    launch(kClearMetal, {.items = model_->layout.plane / kBlock});
    memory_.exchange(kIn, kOut);
  }

  void launch(Kernel kernel, Job job, int variants = 0) {
    job.layout = model_->layout;
    if (job.items > 0) compute_->launch(kernel, variants, memory_.handles(), job);
  }

  void begin_batch(int steps, std::span<const float> table) {
    if (!plan_) {
      const Traits traits = compute_->traits();
      Plan plan = make_plan(*model_, injected_, taps_, traits, tuning_);
      memory_.put(kTiles, plan.tiles);
      memory_.put(kGroups, plan.groups);
      memory_.put(kPortList, plan.ports);
      // A ring's spare values are read, and must be numbers; another plan's stretches may not be.
      traits.walker == Walker::cpu ? memory_.clear(kScratch, plan.scratch)
                                   : memory_.reserve(kScratch, plan.scratch);
      memory_.clear(kCounters, std::ssize(plan.tiles));
      clock_ = 0;
      plan_ = std::move(plan);
    }
    batch_ = steps;
    memory_.reserve(kDrive, std::ssize(injected_) * steps);
    memory_.reserve(kSamples, std::ssize(taps_) * steps);
    memory_.put(kTable, table);
    launch(is_gpu() ? kSuperpose : kSuperposeRun,
           {.items = std::ssize(injected_) * (is_gpu() ? steps : 1), .steps = steps, .batch = steps});
  }

  void walk(int first_step, int steps) {
    const int passes = (steps + plan_->depth - 1) / plan_->depth;
    for (int pass = 0; pass < passes; pass += plan_->passes) {
      const int count = std::min(plan_->passes, passes - pass);
      const int from = pass_start(steps, passes, pass);
      launch_passes(first_step + from, pass_start(steps, passes, pass + count) - from, count);
      if (count % 2 == 1) memory_.exchange(kIn, kOut);
      if (count > 1) clock_ += count;
    }
  }

  void launch_passes(int first_step, int steps, int passes) {
    for (const Launch& tiles : plan_->launches) {
      launch(kWalk,
             {.items = plan_->workers > 0 ? plan_->workers : tiles.count,
              .worker_scratch = plan_->worker_scratch,
              .steps = steps,
              .first_step = first_step,
              .passes = passes,
              .clock = clock_,
              .batch = batch_,
              .first_tile = tiles.first,
              .tiles = tiles.count,
              .ahead = plan_->ahead,
              .ring_rows = plan_->ring_rows(),
              .ring_planes = plan_->ring_planes,
              .ring_width = plan_->ring_width},
             tiles.variants);
    }
  }

  std::unique_ptr<Compute> compute_;
  DeviceMemory memory_;
  Tuning tuning_;
  std::shared_ptr<const Model> model_;
  std::vector<Site> injected_;
  std::vector<Site> taps_;
  std::optional<Plan> plan_;
  std::optional<Window> blended_;
  unsigned clock_ = 0;
  int batch_ = 0;
  std::vector<Job> spectra_;
  Index gathered_sites_ = 0;
  Index sum_count_ = 0;
};

}  // namespace

std::unique_ptr<Backend> make_backend(std::unique_ptr<Compute> compute, std::shared_ptr<const Model> model,
                                      const Tuning& tuning) {
  return std::make_unique<KernelBackend>(std::move(compute), std::move(model), tuning);
}

}  // namespace yeewave
