// Carries a run on from where its journal ends, until it is over. The caller holds its lock.
#pragma once

#include "core/execution/run/run.h"

namespace forerun {

/// Throws `InputError` if it has to give up, which leaves the run interrupted and its tasks
/// running.
void carryOutRun(Run run);
/// Plays the simulator's events instead, at the rehearsal's speed.
void rehearse(Run run);

} // namespace forerun
