// What a task asks of a batch system: at first, and after it was killed at a limit.
#pragma once

#include "core/execution/measure.h"
#include "core/execution/run/run_plan.h"

namespace forerun {

/// What is known of a task's needs on its cluster.
struct JobNeeds {
    std::optional<Distribution> time;
    std::optional<double> ownTimeLimit;
    std::optional<double> declaredMemory;
    std::optional<Distribution> memory;
};

JobRequest firstRequest(const JobNeeds& needs, const Pool& pool, ClusterId cluster,
                        double assumedSpread);

/// Twice as much of what the attempt ran out of, as far as the cluster has it.
JobRequest largerRequest(JobRequest request, const RunFigures& figures, const Pool& pool,
                         ClusterId cluster);

} // namespace forerun
