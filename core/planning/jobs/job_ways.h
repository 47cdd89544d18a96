// How a workflow's tasks become jobs: each on its own, packed into allocations, submitted ahead,
// or inside reservations.
#pragma once

#include "core/planning/jobs/job_trial.h"

namespace forerun {

/// With the holds, and the jobs to submit ahead, that the workflow's `planning` allows. `problem`
/// itself where no cluster has a queue, or some task has no time.
Problem withJobsArranged(Problem problem, double assumedSpread, const Progress& progress = {});

enum class JobWay : std::uint8_t { Single, Packed, Ahead, Reserved };

/// "single", "packed", "ahead" or "reserved"
std::string_view nameOf(JobWay way);

struct WayOutcome {
    JobWay way = JobWay::Single;
    Range finish;
    double saved = 0; ///< Of the mean finish, against single jobs.
    double idleCoreSeconds = 0;
    std::optional<double> idleCost;
    std::vector<Hold> holds; ///< Those that it would ask for.
};

/// Each way on its own, whatever `problem` has been arranged for. None if it has no queue.
std::vector<WayOutcome> compareJobWays(const Problem& problem, const Sampling& sampling,
                                       const Progress& progress = {});

} // namespace forerun
