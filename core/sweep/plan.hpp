#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/engine/device.hpp"
#include "core/model/summary.hpp"
#include "core/sweep/variation.hpp"

namespace yeewave {

/// A scene and the cases to be made of it, which all have the finest automatic cell and the shortest time
/// step that any needs. It never changes, and may be shared between threads.
class SweepPlan {
 public:
  /// Checks the scene of every case, and lays the largest on its grid. Throws InputError; and, before it
  /// takes the memory, std::runtime_error if a case cannot fit the device that `device_for` gives for the
  /// largest.
  SweepPlan(Scene scene, const std::vector<Variation>& variations, Combine combine = Combine::together,
            const std::function<DevicePtr(const Summary&)>& device_for = {});

  std::size_t size() const { return table_.keys.front().texts.size(); }
  const Scene& base() const { return base_; }
  const CaseTable& table() const { return table_; }
  /// Of the case with the most cells.
  const Summary& largest() const { return largest_; }

  /// "case 3 (sources.tx.position.x=43 mm)". Cases count from 0.
  std::string label(std::size_t index) const;
  Scene scene(std::size_t index) const;
  /// Throws InputError for what shows only on the grid, such as a source outside the domain.
  std::shared_ptr<const Model> model(std::size_t index) const;

 private:
  void check_case(const Scene& scene, std::size_t index) const;
  void check_room(const std::function<DevicePtr(const Summary&)>& device_for) const;
  Summary summarize_largest(const std::vector<double>& cell_counts) const;

  Scene base_;
  CaseTable table_;
  std::optional<double> automatic_cell_;
  double dt_ = Box::kFar;
  Summary largest_;
};

}  // namespace yeewave
