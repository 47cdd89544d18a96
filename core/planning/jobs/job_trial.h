// How a way of asking the queues for cores would turn out, by a quick plan and a few rehearsals.
#pragma once

#include "core/base/cancellation.h"
#include "core/planning/sampling.h"
#include "core/scheduling/plan.h"

namespace forerun {

struct JobTrial {
    Problem problem;
    Plan plan;
    double meanFinish = 0;
    Range finish;
    double idleCoreSeconds = 0;     ///< The mean of what holds have and no task uses.
    std::optional<double> idleCost; ///< Unknown if a cluster with holds has no price.
};

/// Every task must have a known time. All trials of one workflow meet the same luck.
JobTrial tryJobs(Problem problem, const Sampling& sampling, const Progress& progress);

} // namespace forerun
