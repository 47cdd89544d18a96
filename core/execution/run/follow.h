// Keeps a `Run` up to date for as long as it is running.
#pragma once

#include "core/execution/run/run.h"

namespace forerun {

/// Calls `look` at once and after each reading, with whether anything but the time has changed.
/// Returns when the run is no longer running, or `look` returns false. Throws `Cancelled`.
void followRun(Run& run, const std::function<bool(bool changed)>& look,
               const Progress& progress = {});

/// Returns whether the run stopped running within that many seconds.
bool awaitRunEnd(Run& run, double patience);

} // namespace forerun
