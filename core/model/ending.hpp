#pragma once

#include "core/model/model.hpp"

namespace yeewave {

/// When a run stops, in steps. The scene alone fixes all of it.
struct Ending {
  enum class Rule { count, decay, steady };
  Rule rule = Rule::count;
  /// The energy's part of its peak at which a decay has ended.
  double fraction = 0;
  /// The first step after every pulse has ended and every sine is at its height.
  Index sources_settle = 0;
  /// The time that light takes across the domain in its slowest medium.
  Index crossing = 0;
  /// The field is looked at after every this many steps.
  Index interval = 0;
  /// The last step. If the scene gives none, it is where a field that will not settle is given up.
  Index limit = 0;
  bool scene_gives_limit = false;
  Index expected = 0;
  /// Where a scene asks for resonances, for no spectrum and for no ending, the field need not die away: the
  /// resonances are first read after it has rung for this long. Else zero.
  Index ringing = 0;
};

Ending ending_of(const Model& model);

}  // namespace yeewave
