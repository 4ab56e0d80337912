#include "core/engine/feed.hpp"

#include <algorithm>

namespace yeewave {
namespace {

/// Sources share a signal if it is among this many of the latest, which keeps the search linear.
constexpr std::size_t kRecent = 64;

bool sends_the_same(const Source& a, const Source& b) {
  return a.type == b.type && a.name == b.name && a.waveform == b.waveform && a.delay == b.delay;
}

}  // namespace

Feed::Feed(const Model& model) { enlist(model, nullptr, 0); }

Feed::Feed(const Model& model, const Feed& earlier, Index step) { enlist(model, &earlier, step); }

void Feed::enlist(const Model& model, const Feed* earlier, Index step) {
  sources_ = model.scene.sources;
  // Each earlier source stands for at most one of the new: first the unchanged ones, then the moved ones.
  std::vector<const Sender*> forebears(sources_.size());
  std::vector<bool> taken(earlier != nullptr ? earlier->sources_.size() : 0);
  for (const bool exact : {true, false}) {
    for (std::size_t n = 0; n < sources_.size(); ++n) {
      for (std::size_t k = 0; k < taken.size() && forebears[n] == nullptr; ++k) {
        const std::size_t old = (n + k) % taken.size();
        if (taken[old] || !(exact ? earlier->sources_[old] == sources_[n]
                                  : sends_the_same(earlier->sources_[old], sources_[n])))
          continue;
        forebears[n] = &earlier->senders_[old];
        taken[old] = true;
      }
    }
  }

  for (std::size_t n = 0; n < sources_.size(); ++n) {
    Sender& sender = senders_.emplace_back(Sender{forebears[n] != nullptr ? forebears[n]->start : step});
    for (const auto& recipe : model.emitters[n].signals) {
      const Signals* running = recipe.get();
      if (recipe->has_memory() && forebears[n] != nullptr) {
        const Channel& old = earlier->channels_[forebears[n]->channels.front()];
        if (old.recipe->equals(*recipe)) running = old.running.get();
        if (running == recipe.get()) sender.start = step;
      }
      std::size_t found = channels_.size() - std::min(channels_.size(), kRecent);
      while (found < channels_.size() &&
             (channels_[found].start != sender.start || !channels_[found].recipe->equals(*recipe)))
        ++found;
      if (found == channels_.size()) channels_.push_back({recipe, running->clone(), sender.start});
      sender.channels.push_back(found);
    }
  }
  compile(model);
}

void Feed::compile(const Model& model) {
  for (Channel& channel : channels_) channel.in_use = false;
  for (std::size_t n = 0; n < senders_.size(); ++n) {
    if (senders_[n].silent) continue;
    for (const Term& term : model.emitters[n].terms) {
      Channel& channel = channels_[senders_[n].channels[term.signal]];
      channel.in_use = true;
      channel.lookback = std::max(channel.lookback, term.delay);
    }
  }
  // Each column is `lookback` samples longer than the batch, which shifts all later ones.
  std::vector<Summand> firsts;
  Summand next{};
  for (const Channel& channel : channels_) {
    firsts.push_back(next);
    if (!channel.in_use) continue;
    next.column += channel.recipe->columns();
    next.shift += channel.recipe->columns() * channel.lookback;
  }
  std::vector<std::pair<Site, Summand>> all;
  for (std::size_t n = 0; n < senders_.size(); ++n) {
    if (senders_[n].silent) continue;
    for (const Term& term : model.emitters[n].terms) {
      const std::size_t c = senders_[n].channels[term.signal];
      const int shift = firsts[c].shift + (term.column + 1) * channels_[c].lookback - term.delay;
      all.push_back(
          {term.site, {firsts[c].column + term.column, shift, static_cast<float>(term.weight / model.unit)}});
    }
  }
  std::ranges::stable_sort(all, [](const auto& a, const auto& b) { return a.first < b.first; });
  injections_ = {.starts = {}};
  for (const auto& [site, summand] : all) {
    if (injections_.sites.empty() || injections_.sites.back() != site) {
      injections_.sites.push_back(site);
      injections_.starts.push_back(static_cast<int>(injections_.summands.size()));
    }
    injections_.summands.push_back(summand);
  }
  injections_.starts.push_back(static_cast<int>(injections_.summands.size()));
}

void Feed::append(std::vector<float>& table, const Channel& channel, Signals& signals, Index first,
                  int steps) {
  const std::size_t at = table.size();
  table.resize(at + Index{signals.columns()} * (steps + channel.lookback));
  signals.fill(first - channel.start - channel.lookback, steps + channel.lookback, table.data() + at);
}

std::vector<float> Feed::table(Index first, int steps) {
  std::vector<float> table;
  for (const Channel& channel : channels_) {
    if (channel.in_use) append(table, channel, *channel.running, first, steps);
  }
  return table;
}

std::vector<float> Feed::preview(Index step) const {
  std::vector<float> table;
  for (const Channel& channel : channels_) {
    if (channel.in_use) append(table, channel, *channel.running->clone(), step, 1);
  }
  return table;
}

Index Feed::columns() const {
  Index count = 0;
  for (const Channel& channel : channels_) count += channel.in_use ? channel.recipe->columns() : 0;
  return count;
}

bool Feed::drop_silent(const Model& model, Index step) {
  std::vector<Sender*> ended;
  std::size_t sending = 0;
  for (std::size_t n = 0; n < senders_.size(); ++n) {
    if (senders_[n].silent) continue;
    ++sending;
    const Emitter& emitter = model.emitters[n];
    if (emitter.falls_silent &&
        static_cast<double>(step - senders_[n].start) * model.grid.dt > emitter.duration) {
      ended.push_back(&senders_[n]);
    }
  }
  // A new plan is worth making only if it loses a good part of the sources.
  if (ended.empty() || 4 * ended.size() < sending) return false;
  for (Sender* sender : ended) sender->silent = true;
  compile(model);
  return true;
}

std::optional<Index> Feed::common_start() const {
  const Index latest = latest_start();
  const auto is_latest = [&](const Sender& sender) { return sender.start == latest; };
  return std::ranges::all_of(senders_, is_latest) ? std::optional(latest) : std::nullopt;
}

void Feed::keep(Archive& archive) {
  for (std::size_t n = 0; n < senders_.size(); ++n) {
    std::vector<double*> memory;
    for (const std::size_t channel : senders_[n].channels) {
      for (double* value : channels_[channel].running->memory()) memory.push_back(value);
    }
    if (memory.empty()) continue;
    std::vector<double> values(memory.size());
    for (std::size_t k = 0; k < memory.size(); ++k) values[k] = *memory[k];
    archive.hand("sources/" + std::to_string(n), values, memory.size());
    for (std::size_t k = 0; archive.is_restoring() && k < memory.size(); ++k) *memory[k] = values[k];
  }
}

Index Feed::latest_start() const {
  Index latest = 0;
  for (const Sender& sender : senders_) latest = std::max(latest, sender.start);
  return latest;
}

}  // namespace yeewave
