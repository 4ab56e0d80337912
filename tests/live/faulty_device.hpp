#pragma once

#include <cmath>

#include "backends/registry.hpp"
#include "core/engine/backend.hpp"
#include "core/live/device_source.hpp"

namespace yeewave {

enum class Failure { no_memory, lost, diverges };

/// The reference back end, until its first step.
class FaultyBackend : public Backend {
 public:
  FaultyBackend(std::unique_ptr<Backend> sound, Failure failure)
      : sound_(std::move(sound)), failure_(failure) {}

  void advance(int steps, std::span<const float> table, const Sampling& sampling) override {
    if (failure_ == Failure::lost) throw std::runtime_error("device lost");
    sound_->load({std::vector<float>(values().size(), NAN)});
    sound_->advance(steps, table, sampling);
  }

  void replace_model(std::shared_ptr<const Model> model) override { sound_->replace_model(std::move(model)); }
  void replace_ports(const Injections& injections, const std::vector<Site>& taps) override {
    sound_->replace_ports(injections, taps);
  }
  void replace_spectra(const std::vector<SpectrumRequest>& requests) override {
    sound_->replace_spectra(requests);
  }
  void look_ahead(std::span<const float> table) override { sound_->look_ahead(table); }
  std::vector<float> samples() override { return sound_->samples(); }
  std::vector<float> picture(int place, const Window& window) override {
    return sound_->picture(place, window);
  }
  void blend(const Window& window, float weight) override { sound_->blend(window, weight); }
  std::vector<float> means(const Window& window) override { return sound_->means(window); }
  std::array<double, 2> energy_and_peak() override { return sound_->energy_and_peak(); }
  std::vector<float> values() override { return sound_->values(); }
  std::vector<float> sums() override { return sound_->sums(); }
  void load(const State& state) override { sound_->load(state); }

 private:
  std::unique_ptr<Backend> sound_;
  Failure failure_;
};

class FaultyDevice : public Device {
 public:
  explicit FaultyDevice(Failure failure) : failure_(failure) {}

  const DeviceInfo& info() const override { return info_; }
  std::unique_ptr<Backend> open(std::shared_ptr<const Model> model) const override {
    if (failure_ == Failure::no_memory) throw std::runtime_error("out of memory");
    return std::make_unique<FaultyBackend>(find_device("reference")->open(std::move(model)), failure_);
  }

 private:
  DeviceInfo info_{.id = "faulty"};
  Failure failure_;
};

inline DeviceSource with_faulty(Failure failure) {
  const DevicePtr faulty = std::make_shared<FaultyDevice>(failure);
  return {[faulty] { return std::vector{faulty->info(), find_device("cpu")->info()}; },
          [faulty](std::string_view id, const Summary& job) {
            return id == "faulty" ? faulty : choose_device(id, job);
          }};
}

}  // namespace yeewave
