// Finds the allocations in which tasks end sooner than as jobs of their own.
#pragma once

#include "core/planning/jobs/job_trial.h"

namespace forerun {

/// It tries one allocation after another, each from one core to as many as could be used. A small
/// one starts soon and a large one late, and the rehearsals decide. `start` if none wins.
JobTrial packed(JobTrial start, const Sampling& sampling, const Progress& progress);

} // namespace forerun
