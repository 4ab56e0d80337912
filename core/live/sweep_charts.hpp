// What the cases of a sweep have read, gathered into charts.
#pragma once

#include "core/sweep/case_result.hpp"
#include "core/sweep/variation.hpp"
#include "core/view/chart.hpp"

namespace yeewave {

/// Each curve that a monitor draws in one run becomes a map, with a column for each case.
class SweepCharts {
 public:
  SweepCharts() = default;
  /// `key` labels the cases.
  explicit SweepCharts(VariedKey key) : key_(std::move(key)) {}

  void add(const CaseResult& result);
  /// In the order in which they appeared.
  std::vector<std::string> titles() const;
  /// What is one number in each case, or a few as resonances are, is a curve against the key instead.
  Chart chart(std::size_t index) const;

 private:
  Chart& family(const std::string& title, const Chart& like);
  void add_curves(const Chart& chart, bool names_vary, std::size_t index);
  void add_resonances(const MonitorResult& monitor, std::size_t index);

  VariedKey key_;
  std::vector<Chart> families_;
};

}  // namespace yeewave
