#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/live/device_source.hpp"
#include "core/live/turns.hpp"

namespace yeewave {

struct DeviceRate {
  DeviceInfo info;
  /// It is being measured, or waits to be.
  bool pending = false;
  /// Steps a second flat out; zero if unknown.
  double rate = 0;
  /// Why it was not measured.
  std::string excuse;
};

/// Lists the devices and times each on a copy of the model, on a thread of its own. The timing is done in
/// short turns between the live run's batches, so neither figure holds the other's work and the wave keeps
/// moving.
class DeviceSurvey {
 public:
  DeviceSurvey(DeviceSource source, Turns& turns);

  /// Drops any measurement under way.
  void measure(std::shared_ptr<const Model> model);
  /// Empty until the drivers have started.
  std::vector<DeviceRate> devices() const;

 private:
  void work(std::stop_token stop);
  DeviceRate trial(const DeviceInfo& info, const std::shared_ptr<const Model>& model, std::stop_token stop);
  /// Rests for a while. False if the measurement is no longer wanted.
  bool rest(double seconds, std::stop_token stop);

  DeviceSource source_;
  Turns& turns_;
  mutable std::mutex mutex_;
  std::condition_variable_any asked_;
  std::shared_ptr<const Model> request_;
  std::vector<DeviceRate> devices_;
  std::jthread thread_;
};

}  // namespace yeewave
