// Proposes the reservations that would spare a workflow its queues.
#pragma once

#include "core/planning/jobs/job_trial.h"

namespace forerun {

/// With a slot for each stretch in which the workflow would use a cluster that has a queue. None
/// starts within `notice`. A cluster that has reservations already gets no more.
JobTrial reserved(const Problem& problem, double notice, const Sampling& sampling,
                  const Progress& progress);

} // namespace forerun
