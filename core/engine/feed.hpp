#pragma once

#include <optional>

#include "core/engine/archive.hpp"
#include "core/engine/backend.hpp"

namespace yeewave {

/// Turns a model's emitters into injections, and fills their waveform table batch by batch.
class Feed {
 public:
  /// Every source starts at step zero.
  explicit Feed(const Model& model);
  /// For an edited model at `step`. A source that sends what one of `earlier`'s did carries on; others start
  /// now.
  Feed(const Model& model, const Feed& earlier, Index step);

  const Injections& injections() const { return injections_; }
  /// The table for steps [first, first + steps). Calls follow one another without gap.
  std::vector<float> table(Index first, int steps);
  /// The table for one step, leaving the feed as it was.
  std::vector<float> preview(Index step) const;
  /// How many values each step adds to the table.
  Index columns() const;

  /// Drops the sources that have fallen silent by `step`. True if that changed the injections.
  bool drop_silent(const Model& model, Index step);
  /// The step at which the last source to start did so.
  Index latest_start() const;
  /// The step at which all sources started, if they did so together.
  std::optional<Index> common_start() const;
  void keep(Archive& archive);

 private:
  struct Channel {
    std::shared_ptr<const Signals> recipe;
    std::unique_ptr<Signals> running;
    Index start = 0;
    int lookback = 0;
    bool in_use = true;
  };
  struct Sender {
    Index start = 0;
    std::vector<std::size_t> channels;
    bool silent = false;
  };

  void enlist(const Model& model, const Feed* earlier, Index step);
  void compile(const Model& model);
  static void append(std::vector<float>& table, const Channel& channel, Signals& signals, Index first,
                     int steps);

  std::vector<Channel> channels_;
  std::vector<Sender> senders_;
  std::vector<Source> sources_;
  Injections injections_;
};

}  // namespace yeewave
