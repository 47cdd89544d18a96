// Where and when each task runs.
#pragma once

#include "core/scheduling/problem.h"

namespace forerun {

struct Plan {
    std::string algorithm; ///< The one that placed the tasks.
    /// Absent for a task whose time is unknown, and for all that come after it.
    IdVector<TaskId, std::optional<Placement>> placements;

    /// When the last of the placed tasks ends.
    double end() const;
    /// The same, but nothing unless every task is placed.
    std::optional<double> makespan() const;
};

/// The plan told as events and added up. Attempts are in order of start, parents first.
Timeline timelineOf(const Problem& problem, const Plan& plan);

} // namespace forerun
