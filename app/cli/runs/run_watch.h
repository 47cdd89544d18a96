// Shows a run on standard output while it goes on: on the whole screen, or else line by line.
#pragma once

#include "core/execution/run/run.h"

namespace forerun::cli {

/// Returns when the run stops running, or the user presses q. Throws `Cancelled`.
void showLive(Run& run, const Progress& progress);

} // namespace forerun::cli
