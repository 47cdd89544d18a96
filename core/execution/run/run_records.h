// What a run of ours measured, as the records that models are fitted to.
#pragma once

#include "core/execution/run/run.h"

namespace forerun {

/// A record for each attempt that was measured, with the same key every time. None for a rehearsal.
/// Throws `InputError` if the run's folder is damaged.
RecordSet recordsOf(const Run& run);

/// Whether the run had no pool but the one that stands for this computer. Its records then name the
/// host as their machine, as those of trials do, and otherwise their cluster.
bool hadDefaultPool(const RunHeading& run);

} // namespace forerun
