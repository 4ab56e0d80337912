// What a live run tells whoever shows it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/results.hpp"
#include "core/engine/device.hpp"
#include "core/io/result_file.hpp"
#include "core/model/summary.hpp"
#include "core/view/chart.hpp"
#include "core/view/layers.hpp"

namespace yeewave {

/// Threads share a scene rather than copy it, and know it again by its address.
using ScenePtr = std::shared_ptr<const Scene>;

struct Status {
  /// The latest scene that was accepted; null until the first.
  ScenePtr scene;
  Summary summary;
  DeviceInfo device;
  std::int64_t step = 0;
  double time = 0;
  /// The device is not resting, by choice or because it cannot keep the pace.
  bool flat_out = false;
  /// Steps a second as they are being taken; zero while paused, and until the first figure.
  double rate = 0;
  /// While measuring, the share of the run that is done: 1 only once it has ended.
  std::optional<double> progress;
};

struct Frame {
  Picture picture;
  /// The value for the ends of the colour map.
  double limit = 1;
  /// The same in SI units, where the picture is in decibels.
  double linear_limit = 1;
  Legend legend;
  std::shared_ptr<const Flow> flow;

  /// The figure, made to suit this frame.
  Figure in(Figure figure) const {
    figure.component = picture.component;
    figure.limit = limit;
    figure.legend = legend;
    figure.flow = flow;
    return figure;
  }
};

/// The latest stretch of one probe's record, of the component on show.
struct ProbeCurve {
  std::string name;
  /// "Ez", "V/m".
  std::string quantity;
  std::string units;
  /// The times that a plot should run from and to. A young trace has yet to fill them.
  Vec2 span;
  std::vector<double> time;
  std::vector<double> values;
};

/// What the monitors have measured so far.
struct Readings {
  std::vector<Chart> charts;
  std::vector<std::string> warnings;
};

struct Refusal {
  ScenePtr scene;
  std::string reason;
};

struct Notice {
  std::string text;
  bool is_error = true;
};

/// Whatever happened since the last look. Of frames, traces and readings only the latest is kept.
struct News {
  Status status;
  std::optional<Frame> frame;
  std::optional<std::vector<ProbeCurve>> traces;
  std::optional<Readings> readings;
  std::vector<Refusal> refusals;
  std::vector<Notice> notices;
  /// The run could not go on, and has paused itself.
  bool halted = false;
};

/// All that a result file holds, taken at one instant.
struct Capture {
  RunRecord record;
  Results results;
  Snapshot snapshot;
};

}  // namespace yeewave
